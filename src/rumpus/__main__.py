from rumpus.cli.app import main

main()
