from solrace.cli import app

app(prog_name="solrace")
