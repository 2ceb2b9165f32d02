from deckforge.cli.app import main

main()
