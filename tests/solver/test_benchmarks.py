import pytest

from tests.bench import bands, bots, solver, turning_point


@pytest.mark.parametrize(
    ("benchmark", "more", "rows"),
    [
        (solver, ["--seconds", "0.1"], 1),
        (bands, [], 3),
        (bots, [], 3),
        (turning_point, ["--seconds", "0.1"], 1),
    ],
    ids=["solver", "bands", "bots", "turning_point"],
)
def test_it_prints_its_table(benchmark, more, rows, capsys):
    benchmark.main(["--deals", "1", "--game", "inquisitor", *more])
    assert capsys.readouterr().out.count("| Inquisitor |") == rows
