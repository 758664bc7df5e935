from mgc.cli import main

main()
