"""Grading a folder or an archive of hand-ins, and the reports that are written of it."""

from pathlib import Path

from hearts_lab.classroom.assignments import read_assignment
from hearts_lab.classroom.class_lists import read_class_list
from hearts_lab.classroom.grade_reports import grades_as_a_page, grades_as_csv
from hearts_lab.classroom.grading import Grades, find_assignment, grade_texts
from hearts_lab.classroom.hand_in_pile import Pile
from hearts_lab.classroom.links import as_a_hand_out
from hearts_lab.classroom.teachers_files import is_a_copy
from hearts_lab.classroom.worksheets import worksheet_paths
from hearts_lab.formats.files import read_file


def grade_folder(path: Path, source: Path | None = None, class_list: Path | None = None) -> Grades:
    """Without a source, the assignment is a folder's one TOML file, or a hand-out that is there."""
    names = read_class_list(read_file(class_list)) if class_list else []
    pile = pile_at(path, source, class_list)
    if source is None and len(tomls := _tomls_in(path)) == 1:
        source = tomls[0]
    if source:
        assignment = read_assignment(as_a_hand_out(read_file(source)))
    elif found := find_assignment(pile.texts.values()):
        assignment = found
    elif path.is_dir():
        raise ValueError(f"Put the assignment's one TOML file in {path}, or use --assignment.")
    else:
        raise ValueError("Say what to grade it against, with --assignment FILE.")
    grades = grade_texts(assignment, pile.texts, class_list=names)
    grades.problems += pile.unreadable
    return grades


def pile_at(path: Path, *teachers_own: Path | None) -> Pile:
    """All that is there, but for the teacher's own files and reports."""
    tomls = _tomls_in(path)
    own = {file.resolve() for file in [*teachers_own, *tomls] if file}
    reports = list(_report_paths(path))
    for toml in tomls:
        reports += worksheet_paths(toml)
    for archive in path.glob("*.zip"):
        reports += _report_paths(archive)

    def is_left_out(file: Path) -> bool:
        return file.resolve() in own or any(is_a_copy(file, report) for report in reports)

    pile = Pile()
    pile.add_path(path, is_left_out)
    return pile


def reports_for(grades: Grades, path: Path) -> dict[Path, str]:
    sheet, page = _report_paths(path)
    return {sheet: grades_as_csv(grades).decode(), page: grades_as_a_page(grades)}


def _report_paths(path: Path) -> tuple[Path, Path]:
    """A file's go beside it and have its name, as another class's may be there too."""
    start = path / "grades" if path.is_dir() else path.with_name(f"{path.stem}-grades")
    return Path(f"{start}.csv"), Path(f"{start}.html")


def _tomls_in(path: Path) -> list[Path]:
    files = sorted(path.iterdir()) if path.is_dir() else []
    return [file for file in files if file.suffix.lower() == ".toml"]
