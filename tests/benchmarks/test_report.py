from benchmarks.report import Report


def test_a_missed_goal_is_marked_listed_and_fails_the_run(capsys):
    report = Report()
    rows = [[name, report.verdict(name, {"30×": met})] for name, met in (("a", True), ("b", False))]
    report.table("Title", ["Row", "Goals"], rows)
    assert report.close() == 1
    assert [line for line in capsys.readouterr().out.splitlines() if line] == [
        "### Title",
        "| Row | Goals           |",
        "| --- | --------------- |",
        "| a   | met             |",
        "| b   | **missed**: 30× |",
        "### Goals missed",
        "- b: 30×",
    ]


def test_a_run_that_meets_every_goal_succeeds():
    report = Report()
    report.verdict("a", {"30×": True})
    assert report.close() == 0
