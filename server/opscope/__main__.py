from opscope.cli.main import main

main()
