import json
import subprocess
import sys
from pathlib import Path

import pytest

from mazerender.errors import InputError
from mazerender.grade import Assignment
from mazerender.grade.students import read_submission
from tests.grade.classes import (
    BFS,
    BLOCKED,
    CALL,
    DFS,
    LOOP,
    SMALL,
    changed,
    entries,
    grade,
    ran,
    reading,
    results,
    verdicts,
    write,
)
from tests.support import (
    ROOT,
    children,
    command,
    environment,
    files_in,
    is_running,
    run,
    wait_for,
)

SOLVE = Assignment(call=CALL[1])


@pytest.fixture(autouse=True)
def one_maze():
    write("m", {"a.txt": LOOP})


@pytest.mark.parametrize(
    ("files", "assignment", "main"),
    [
        ({"hw/a.py": "", "notes.txt": "", "__MACOSX/b.py": ""}, Assignment(), "hw/a.py"),
        ({"a.py": "import os, b", "b.py": "", "test_a.py": "import a"}, Assignment(), "a.py"),
        ({"a.py": "", "b.py": "from a import c\nnot Python"}, Assignment(), "b.py"),
        ({"main.py": "", "old.py": ""}, Assignment(), "main.py"),
        ({"main.py": "from a import solve", "a.py": BFS}, SOLVE, "a.py"),
        ({"main.py": "", "hw.py": ""}, Assignment(main="hw.py"), "hw.py"),
        ({"a.py": "", "env/pyvenv.cfg": "", "env/main.py": ""}, Assignment(main="main.py"), "a.py"),
    ],
)
def test_the_file_to_run_is_settled_by_rules(files, assignment, main):
    write("ada", files)
    assert read_submission(Path("ada"), Path("out"), assignment).main == main


def test_where_the_rules_leave_a_choice_it_is_refused():
    write("ada", {"final.py": "def solve(:", "old.py": BFS, "util.py": ""})
    with pytest.raises(InputError, match=r"file to run: final.py, old.py\. Name it with --main"):
        read_submission(Path("ada"), Path("out"), SOLVE)


def test_a_subfolder_is_a_student_whose_helpers_are_their_own():
    main = "from helper import solve as search\ndef solve(*given): return search(*given)"
    write("c/ada", {"hw.py": main, "helper.py": BFS})
    write("c/bo", {"hw.py": main, "helper.py": changed(BFS, "path[::-1]", "path[99]")})
    write("c", {"cy/essay.docx": "", "ada.py": DFS, "list.xlsx": ""})
    done = grade(*CALL, env=environment(GITHUB_ACTIONS="true", GITHUB_WORKSPACE="."))
    expected = {"ada": "pass", "ada.py": "pass", "bo": "fail crash", "cy": "error no-script"}
    assert verdicts("a.txt") == expected
    assert "c/ada: run from hw.py" in done.stderr
    assert "Passed over list.xlsx." in done.stderr
    assert "::error file=c/bo/helper.py,line=12::crash on a.txt" in done.stdout
    assert Path("out/ada/a.gif").read_bytes() != Path("out/ada.py/a.gif").read_bytes()


def test_names_stay_text_in_a_spreadsheet_and_come_in_natural_order():
    names = ["+1.py", "-a.py", "=1+1.py", "@a.py", 'a, "b".py', "s2.py", "s10.py", "张 伟.py"]
    write("c", dict.fromkeys([*names, "0042/a.py"], "?"))
    Path("m/a.txt").rename("m/=迷宫.txt")
    grade()
    assert Path("out/results.csv").read_bytes().startswith(b"\xef\xbb\xbfscript,")
    expected = ["'0042", *(f"'{name}" for name in names[:4]), *names[4:]]
    assert [*verdicts("'=迷宫.txt")] == expected


def test_a_careless_script_harms_no_file_and_no_other_run():
    wrecks = "import os\nopen('maze.txt', 'w').close()\nos.remove('data.txt')\nopen('../x', 'w')\n"
    program = reading("open('maze.txt').read()")
    write("c/ada", {"a.py": program + wrecks, "data.txt": "", "maze.txt": BLOCKED})
    write("c", {"bo.py": program + "open(__file__, 'w').write('?')", "cy.py": program})
    write("m", {"b.txt": LOOP})
    before = files_in(Path("c")), files_in(Path("m"))
    Path("tmp").mkdir()
    grade(
        "--maze-as", "maze.txt", "--jobs", "1", env=environment(TMPDIR=str(Path("tmp").resolve()))
    )
    for maze in "a.txt", "b.txt":
        assert results()["ada", maze] == results()["cy.py", maze] == ("pass", "", "", "4", "4")
        assert results()["bo.py", maze] == results()["cy.py", maze]
    assert (files_in(Path("c")), files_in(Path("m"))) == before
    assert files_in(Path("tmp")) == {}


def test_nothing_published_holds_a_variable_of_the_caller_or_a_folder_of_the_machine(tmp_path):
    told = "os.environ.get('COURSE_TOKEN'), __file__, os.getcwd(), os.__file__, os.environ['HOME']"
    tells = f"import os\nprint(os.environ)\nraise ValueError([{told}])\n"
    passes_its_path = changed(DFS, "(row, col):", "(row, col, name):").replace(
        "across):", "across, name):"
    )
    scripts = {
        "before.py": tells,
        "after.py": reading("sys.stdin.read()") + tells,
        "argument.py": reading("sys.stdin.read()", passes_its_path).replace(
            "*start)", "*start, __file__)"
        ),
        "link/a.py": "raise ValueError(open('token').read())",
    }
    write("c", scripts)
    Path("token").write_text("swordfish")
    Path("c/link/token").symlink_to(tmp_path / "token")
    write("m", {"bad.txt": "?"})
    (scratch := tmp_path / "my temp").mkdir()
    env = environment(COURSE_TOKEN="swordfish", TMPDIR=str(scratch))
    done = run("grade", tmp_path / "c", "--mazes", tmp_path / "m", "--format", "json", env=env)
    assert "[None, 'after.py'," in entries()["after.py/a.txt"]["result"]["message"]
    assert "swordfish" not in done.stdout + done.stderr
    published = b"".join(filter(None, files_in(Path("out")).values()))
    for private in "swordfish", str(tmp_path)[:12], "my temp", sys.base_prefix + "/lib", str(ROOT):
        assert private.encode() not in published


def test_only_what_changed_is_run_again():
    write("c", {"ada.py": BFS, "bo/a.py": DFS, "bo/data.txt": "", "cy.py": "?"})
    write("m", {"b.txt": BLOCKED})
    assert len(ran(grade(*CALL))) == 6
    before = files_in(Path("out"))
    again = grade(*CALL)
    assert (ran(again), again.returncode, files_in(Path("out"))) == ([], 1, before)
    write("c", {"bo/data.txt": "new"})
    Path("out/ada/b.gif").unlink()
    assert ran(grade(*CALL)) == ["ada.py on b.txt", "bo on a.txt", "bo on b.txt"]
    write("m", {"b.txt": LOOP})
    assert ran(grade(*CALL)) == ["ada.py on b.txt", "bo on b.txt", "cy.py on b.txt"]
    assert len(ran(grade(*CALL, "--expect", "shortest"))) == 6


def test_no_file_is_replaced_that_grade_did_not_write():
    write("c", {"ada.py": BFS})
    write("out", {"results.csv": "my marks", "ada/a.gif": "mine"})
    done = grade(*CALL)
    assert (done.returncode, done.stderr.count("grade did not write this")) == (1, 2)
    assert [Path("out", it).read_text() for it in ("results.csv", "ada/a.gif")] == [
        "my marks",
        "mine",
    ]

    Path("out/results.csv").unlink()
    Path("out/ada/a.gif").unlink()
    assert grade(*CALL).returncode == 0
    write("c", {"ada.py": DFS})
    assert "altered" not in grade(*CALL).stderr
    write("out", {"results.csv": "with marks added"})
    assert grade(*CALL).returncode == 0
    [kept] = Path("out").glob("results.altered-*.csv")
    assert (kept.read_text(), verdicts("a.txt")) == ("with marks added", {"ada.py": "pass"})


def test_batch_and_grade_leave_each_other_s_galleries_alone():
    write("c", {"ada.py": "?"})
    grade()
    run("batch", "m", "-o", "pictures")
    assert "holds the gallery of grade" in run("batch", "m").stderr
    assert "holds the gallery of batch" in grade("-o", "pictures").stderr


def test_a_killed_run_leaves_no_process_and_the_next_resumes(tmp_path):
    waits = f"import os\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\n"
    write("c", {"ada.py": BFS, "bo.py": waits + "import threading; threading.Event().wait()"})
    words = command("grade", "c", "--mazes", "m", *CALL, *SMALL, "--jobs", "1")
    with subprocess.Popen(words, stderr=subprocess.DEVNULL) as process:
        script = int(wait_for(lambda: Path("pid").exists() and Path("pid").read_text()))
        started = [script, *children(process.pid)]
        process.kill()
    wait_for(lambda: not any(map(is_running, started)))
    assert verdicts("a.txt") == {"ada.py": "pending", "bo.py": "pending"}
    write("c", {"bo.py": DFS})
    done = grade(*CALL)
    assert (ran(done), done.returncode) == (["bo.py on a.txt"], 0)
    assert not Path("out/mazerender.journal").exists()


def test_a_script_that_hangs_or_ends_its_interpreter_fails_alone():
    scripts = {
        "hangs.py": "while True: pass",
        "quits.py": "import os; os._exit(0)",
        "sound.py": BFS,
    }
    write("c", scripts)
    grade(*CALL)
    assert [*verdicts("a.txt").values()] == ["error no-search", "error no-search", "pass"]
    assert "still running at the limit" in entries()["hangs.py/a.txt"]["result"]["message"]


def test_students_can_be_named_one_by_one_or_sit_beside_the_mazes_and_outputs():
    write(".", {"ada.py": BFS, "bo/a.py": DFS})
    assert run("grade", ".", "--mazes", "m", *CALL, *SMALL, "-o", "site/grades").returncode == 0
    done = run("grade", "bo", "ada.py", "--mazes", "m", *CALL, *SMALL, "-o", "site/grades")
    assert (ran(done), verdicts("a.txt", "site/grades")) == ([], {"ada.py": "pass", "bo": "pass"})
    assert json.loads(Path("site/grades/manifest.json").read_text())["command"] == "grade"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--call", "solve("], "--call takes a Python expression"),
        (["--maze-as", "../maze.txt"], "--maze-as names a file in the script's folder"),
        (["--expect", "fastest"], "Choose from path, shortest"),
        (["-o", "c"], "a folder of their own"),
        (["-o", "c/ada"], "This is a student's folder"),
    ],
)
def test_a_mistake_in_the_command_is_refused_before_anything_runs(options, message):
    write("c", {"ada/a.py": BFS})
    done = grade(*options)
    assert (done.returncode, message in done.stderr, Path("out").exists()) == (2, True, False)


def test_a_script_that_lacked_a_module_is_run_again():
    write("c", {"a.py": f"import course\n{BFS}"})
    write("lib", {"other.py": ""})
    variables = environment(PYTHONPATH=str(Path("lib").resolve()))
    assert grade(*CALL, env=variables).returncode == 1
    write("lib", {"course.py": ""})
    assert grade(*CALL, env=variables).returncode == 0


def test_the_pictures_of_a_student_who_has_left_are_named():
    write("c", {"ada.py": BFS, "bo.py": BFS})
    assert "no longer" not in grade(*CALL).stderr
    Path("c/bo.py").unlink()
    log = grade(*CALL).stderr
    assert "no longer have a student or a maze: bo/a.gif" in log
    assert "results.csv" not in log
