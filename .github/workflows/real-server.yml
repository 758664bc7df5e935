name: Real server
on:
  workflow_dispatch:
    inputs:
      minecraft:
        description: The release to test on
        type: choice
        options: ["26.3", "26.2", "26.1", "1.21.11"]
      eula:
        description: I accept the Minecraft EULA (https://aka.ms/MinecraftEULA)
        type: boolean
        default: false

jobs:
  smoke:
    runs-on: ubuntu-latest
    env:
      RELEASE: ${{ inputs.minecraft }}
    steps:
      - if: ${{ !inputs.eula }}
        run: echo "::error::Running a Minecraft server means accepting its EULA." && exit 1
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.14"
      - run: ./run mgc build --with-tests --minecraft "$RELEASE"
      - name: Run each pack's tests in a world of its own
        run: |
          status=0
          for pack in dist/*/; do
            uvx --from "mcward[cli]==1.5.0" mcward test --pack "$pack" --version "$RELEASE" --reporter github || status=1
          done
          exit "$status"
