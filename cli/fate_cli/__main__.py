from fate_cli.main import main

main()
