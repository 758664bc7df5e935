name: Real server
on:
  workflow_dispatch:
    inputs:
      minecraft:
        description: The release to test on
        type: choice
        options: ["26.3", "26.2", "26.1.2"]
      eula:
        description: I accept the Minecraft EULA (https://aka.ms/MinecraftEULA)
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  packtest:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      RELEASE: ${{ inputs.minecraft }}
    steps:
      - if: ${{ !inputs.eula }}
        run: echo "::error::Running a Minecraft server means accepting its EULA." && exit 1
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
      - uses: astral-sh/setup-uv@37802adc94f370d6bfd71619e3f0bf239e1f3b78 # v7.6.0
        with:
          version: "0.12.21"
          python-version: "3.14"
      - run: ./run python compiler/scripts/real_server.py --accept-eula --minecraft "$RELEASE"
