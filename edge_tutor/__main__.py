from edge_tutor.cli.main import main

main()
