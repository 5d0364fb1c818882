from hmtw_table.cli import main

main()
