"""The wheel, installed in a clean environment and run outside the checkout."""

import shutil
import subprocess
import sys
import venv
import zipfile

import pip
from helpers import FAST, MARKOV, ROOT, TEXTBOOK, get_script_path, write_files

from algospot_kit import __version__


def create_environment(directory):
    """Create a virtual environment, and return the directory of its commands."""
    venv.create(directory, with_pip=False)
    return directory / ("Scripts" if sys.platform == "win32" else "bin")


def install_wheel(commands, wheel):
    subprocess.run(
        [shutil.which("python", path=commands), pip.__path__[0], "install", "--no-index", "--no-compile", wheel],
        check=True,
    )


def test_installed_commands_work_outside_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        top_level = {name.split("/")[0] for name in archive.namelist()}
    assert top_level == {"algospot_kit", f"algospot_kit-{__version__}.dist-info"}
    commands, work = create_environment(tmp_path / "environment"), tmp_path / "work"
    install_wheel(commands, wheel)

    def run_installed(command_line, stdin="", status=0):
        name, *arguments = command_line.split()
        command = [shutil.which(f"algospot-{name}", path=commands), *arguments]
        result = subprocess.run(command, cwd=work, input=stdin, capture_output=True, encoding="utf-8")
        assert result.returncode == status, result.stderr
        return result.stdout

    write_files(work, {"lan.py": "print(-1)", "points.csv": "x,y\n0,0\n3,4\n3,5\n"})
    packaged = set(tmp_path.glob("environment/**/*.in"))
    assert run_installed("judge --version") == f"algospot-kit {__version__}\n"
    assert "AC   obst " in run_installed("judge obst")
    assert "Ready" in run_installed("judge precheck obst --full-size 9")
    assert "replay: algospot-judge stress" in run_installed("judge stress lan.py --size 2", status=1)
    (work / "lan.py").unlink()
    run_installed("judge add lan", stdin="1 1 0 0 0\nEOF\n0.0\n")
    assert set(tmp_path.glob("environment/**/*.in")) == packaged
    assert {path.name for path in work.glob("samples/lan/*.in")} == {"1.in", "stress-1.in"}
    assert {"official", "stress-1"} < set(run_installed("judge lan").split())
    assert set(FAST + TEXTBOOK + MARKOV) < set(run_installed("solve").split())
    assert run_installed("solve clustering_merge --points -k 2 points.csv").startswith("5\n")
    assert run_installed("solve obst", stdin="1 3 34 8 50") == "142\n"
    assert run_installed("solve lan --source") == get_script_path("lan").read_text("utf-8")
    assert run_installed("solve lann", status=2) == ""
    assert "spacing of 5" in run_installed("draw dendrogram --points -k 2 points.csv")
    assert "cost 142" in run_installed("draw obst", stdin="1 3 34 8 50")


def test_editable_install_uses_checkout(kit_copy, tmp_path):
    build = "import hatchling.build, sys; hatchling.build.build_editable(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, tmp_path], cwd=kit_copy, check=True)
    commands = create_environment(tmp_path / "environment")
    install_wheel(commands, *tmp_path.glob("*.whl"))
    write_files(kit_copy, {"solutions/edited.py": "print(7)"})
    output = subprocess.check_output([shutil.which("algospot-solve", path=commands), "edited"], cwd=tmp_path)
    assert output.split() == [b"7"]
