"""Exact grading of answers to the 24 game and Countdown, and rewards for verl and TRL.

This is a client of `make24 check`, which does all the grading. Each Python process keeps one Java process for each set
of options, writes rows to it and reads a reply to each. docs/training.md is the manual.
"""

from __future__ import annotations

import atexit
import contextlib
import io
import itertools
import json
import os
import re
import select
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple, cast

__all__ = ["Grade", "compute_score", "grade", "grade_all", "reward"]

# The keywords that choose the game. Each is the option of `make24 check` with that name.
_GAME_OPTIONS = frozenset({"rules", "operators", "allow", "in_order", "fractions", "faces", "effort"})
_REWARDS = {"correct": 1.0, "no answer": 0.0, "unreadable": 0.0}
_FORMAT_REWARD = 0.1

_RECORD_LIMIT = 3_000_000
# A character takes at most six in JSON, so two ends of this length always fit in a record.
_END_KEPT = 240_000
# A long batch is sent in parts, which bounds its memory and gives other threads a turn.
_ROWS_AT_ONCE = 1024
_MOST_KILLS = 10
_WRONG_USAGE = 2

_CHECK = "check --input-format jsonl --numbers numbers --target-column target --answer responses --with extracted"
_RUN = "--format jsonl --threads 1 --quiet"
# make24 takes the layout of all rows from the first, so that one must not be a user's, which may be bad.
_FIRST_ROW = b'{"numbers":[1,2,3,4],"target":24,"responses":[""]}\n'


class Grade(NamedTuple):
    """The fields that `make24 check --with extracted` gives a response. Those that it leaves empty are None."""

    verdict: str
    value: str | None
    note: str | None
    extracted: str | None


def grade(
    numbers: Any, target: Any, response: Any, *, strict: bool = False, rules: str = "standard", **game: Any
) -> Grade:
    """Grades a text, or the last assistant message of a chat.

    Further keywords are options of `make24 check`: operators, allow, in_order, fractions, faces and effort. A bad
    puzzle or option raises ValueError. Any response gets a verdict.
    """
    return grade_all([(numbers, target, response)], strict=strict, rules=rules, **game)[0]


def grade_all(
    triples: Iterable[Iterable[Any]], *, strict: bool = False, rules: str = "standard", **game: Any
) -> list[Grade]:
    """Grades each (numbers, target, response) as `grade` does, and several times as fast."""
    pipe = _pipes.get(_arguments(strict, rules, game))
    rows = itertools.starmap(_row, triples)
    grades: list[Grade] = []
    while part := list(itertools.islice(rows, _ROWS_AT_ONCE)):
        grades += map(_read_grade, pipe.ask(part))
    return grades


def compute_score(data_source: Any, solution_str: Any, ground_truth: Any, extra_info: Any = None, **game: Any) -> float:
    """The reward function for verl: 1 if correct, 0 with no readable answer in a tag or box, and else 0.1.

    ground_truth has `numbers` and `target`. verl adds keywords of its own, so unknown ones are ignored.
    """
    truth = json.loads(ground_truth) if isinstance(ground_truth, str) else _native(ground_truth)
    if not isinstance(truth, Mapping):
        raise ValueError(f"ground_truth must have the keys numbers and target, but is {truth!r:.200}")
    numbers, target = _puzzle_fields(truth)
    options = {name: value for name, value in game.items() if name in _GAME_OPTIONS}
    return _reward(grade(numbers, target, solution_str, strict=True, **options))


def reward(completions: Iterable[Any], **columns: Any) -> list[float]:
    """The reward function for TRL: for each text or chat, what `compute_score` gives.

    The columns are `nums` or `numbers`, and `target`. An option of `grade` is told from a column of the same name by
    being one text or number, as in rules="whole".
    """
    responses = list(completions)
    numbers, targets = map(_native, _puzzle_fields(columns))
    if not len(numbers) == len(targets) == len(responses):
        raise ValueError(
            f"{len(responses)} completions have {len(numbers)} lists of numbers and {len(targets)} targets"
        )
    options: dict[str, Any] = {
        name: value for name, value in columns.items() if name in _GAME_OPTIONS and isinstance(value, (str, int))
    }
    return [_reward(graded) for graded in grade_all(zip(numbers, targets, responses), strict=True, **options)]


def _reward(graded: Grade) -> float:
    return _REWARDS.get(graded.verdict, _FORMAT_REWARD)


def _puzzle_fields(fields: Mapping[str, Any]) -> tuple[Any, Any]:
    numbers = "nums" if "nums" in fields else "numbers"
    if numbers not in fields or "target" not in fields:
        raise ValueError(f"a puzzle needs nums or numbers, and target, but there are only {list(fields)}")
    return fields[numbers], fields["target"]


def _arguments(strict: bool, rules: str, game: Mapping[str, Any]) -> tuple[str, ...]:
    """Keywords as command-line options, in one order so that equal sets share a process."""
    if unknown := game.keys() - _GAME_OPTIONS:
        raise TypeError(f"unknown option {min(unknown)!r}; there are strict, {', '.join(sorted(_GAME_OPTIONS))}")
    arguments = ["--strict"] if strict else []
    for name, value in [("rules", rules or "standard"), *sorted(game.items())]:
        flag = "--" + name.replace("_", "-")
        if name in ("in_order", "fractions"):
            arguments += [flag] if value else []
        elif isinstance(value, Iterable) and not isinstance(value, str):
            arguments += [f"{flag}={member}" for member in sorted(value)]
        elif value is not None:
            arguments.append(f"{flag}={value}")
    return tuple(arguments)


def _native(value: Any) -> Any:
    """A value of Arrow, NumPy, pandas or PyTorch as Python's own. Any other comes back as it is."""
    for method in ("as_py", "to_pylist", "tolist"):
        if hasattr(value, method):
            return getattr(value, method)()
    return value


def _for_json(value: Any) -> Any:
    """What JSON has no form for. A Fraction goes as its text, and so does junk, which make24 then refuses."""
    native = _native(value)
    if type(native) is not type(value):
        return native
    return list(value) if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)) else str(value)


_to_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_for_json).encode


def _text(response: Any) -> str:
    """The text to grade. A chat is opened here, as make24 would call the whole row invalid for a malformed one."""
    if isinstance(response, str):
        return response
    value = _native(response)
    if isinstance(value, (bytes, bytearray)):
        return value.decode(errors="replace")
    if not isinstance(value, (list, tuple, Mapping)):
        return "" if value is None else str(value)
    for message in reversed(_objects(value)):
        if message.get("role") == "assistant":
            content = _native(message.get("content"))
            if isinstance(content, (list, tuple)):
                return "".join(_text(part.get("text")) for part in _objects(content))
            return _text(content)
    return ""


def _objects(value: Any) -> list[Mapping[str, Any]]:
    members = [value] if isinstance(value, Mapping) else map(_native, value)
    return [member for member in members if isinstance(member, Mapping)]


def _row(numbers: Any, target: Any, response: Any) -> bytes:
    text = _text(response)
    row = _encoded(numbers, target, text)
    if _is_too_long(row):
        row = _encoded(numbers, target, f"{text[:_END_KEPT]}\n[...]\n{text[-_END_KEPT:]}")
    if _is_too_long(row):
        raise ValueError("bad puzzle: it is far too long")
    return row


def _encoded(numbers: Any, target: Any, text: str) -> bytes:
    # As the only member of a list, a text is never itself read as a list of samples.
    line = _to_json({"numbers": numbers, "target": target, "responses": [text]}) + "\n"
    # UTF-8 has no form for a lone surrogate, and Python's escape for one is also JSON's.
    return line.encode(errors="backslashreplace")


def _is_too_long(row: bytes) -> bool:
    # Java counts characters in UTF-16.
    return len(row) > _RECORD_LIMIT and len(row.decode().encode("utf-16-le")) // 2 > _RECORD_LIMIT


def _read_grade(line: bytes) -> Grade:
    reply = json.loads(line)
    if reply["verdict"] == "invalid":
        cause = re.sub(r"^line \d+, ", "", reply["note"])
        raise ValueError(f"bad puzzle {reply['numbers']!r:.200} with the target {reply['target']!r:.200}: {cause}")
    return Grade(reply["verdict"], reply["value"], reply["note"], reply["extracted"])


def _launcher() -> str:
    """The launcher of the archive or the checkout that holds this file, or else the one on PATH."""
    here = Path(__file__).resolve().parent
    beside = [here.parent / "bin" / "make24", here / "make24"]
    if (here.parent / "main" / "sh" / "make24").is_file():
        beside.append(here.parent.parent / "run.sh")
    for name in [*map(str, beside), "make24"]:
        if found := shutil.which(name):
            return found
    raise FileNotFoundError(f"make24 is neither at {beside[0]} nor on PATH; unpack its archive, and add bin to PATH")


class _Java:
    """One run of `make24 check`. Its input closes when Python ends in any way, and that ends it too."""

    def __init__(self, arguments: tuple[str, ...]) -> None:
        command = [_launcher(), *_CHECK.split(), *_RUN.split(), *arguments]
        # Nobody reads the messages while it runs, so a pipe for them could fill.
        self._messages = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        # Python keeps both ends, so that writing to a Java that has died raises no SIGPIPE.
        reading, writing = os.pipe()
        self._far_end, self._input = io.FileIO(reading), io.FileIO(writing, "w")
        os.set_blocking(writing, False)
        # In a session of its own, it is spared the Ctrl-C that interrupts a notebook or a prompt.
        self._process = subprocess.Popen(
            command, bufsize=0, stdin=reading, stdout=subprocess.PIPE, stderr=self._messages, start_new_session=True
        )
        self._output = cast(io.FileIO, self._process.stdout)
        self._either = select.poll()
        self._either.register(self._input, select.POLLOUT)
        self._either.register(self._output, select.POLLIN)
        self._is_new = True
        # False while replies are owed. If a call is interrupted then, the next one must not take them for its own.
        self.is_ready = True

    def exchange(self, rows: list[bytes]) -> list[bytes]:
        """The replies to the rows, or to the first ones if the process ends."""
        self.is_ready = False
        first = [_FIRST_ROW] if self._is_new else []
        self._is_new = False
        unsent = memoryview(b"".join(first + rows))
        owed = len(first) + len(rows)
        received = []
        while owed:
            # Java stops reading when its replies are not read, so a batch is written and read in turns.
            if unsent:
                unsent = unsent[self._input.write(unsent) or 0 :]
            if unsent and self._output.fileno() not in dict(self._either.poll()):
                continue
            chunk = self._output.read(1 << 16)
            if not chunk:
                break
            received.append(chunk)
            owed -= chunk.count(b"\n")
        self.is_ready = not owed
        return b"".join(received).split(b"\n")[len(first) : -1]

    def require_killed(self) -> None:
        """For a process that has ended. Raises what it said, unless a signal ended it and a new one may do better."""
        code = self._process.wait()
        # Java exits with 128 and the number of a signal that it catches.
        if 0 < code < 128:
            self._messages.seek(0)
            said = self._messages.read().decode(errors="replace").strip()
            raise (ValueError if code == _WRONG_USAGE else RuntimeError)(said or f"make24 exited with code {code}")

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self.let_go()

    def let_go(self) -> None:
        """Closes this Python process's ends of the pipes, and gives up waiting for Java."""
        for file in (self._input, self._far_end, self._output, self._messages):
            file.close()
        self._process.returncode = self._process.returncode or 0


class _Pipe:
    """Answers rows under one set of options, for one thread at a time, and starts Java whenever that is needed."""

    def __init__(self, arguments: tuple[str, ...], starting: contextlib.AbstractContextManager[Any]) -> None:
        self._arguments = arguments
        self._starting = starting
        self._turn = threading.Lock()
        self.java: _Java | None = None

    def ask(self, rows: list[bytes]) -> list[bytes]:
        replies: list[bytes] = []
        kills = 0
        with self._turn:
            while kills < _MOST_KILLS:
                java = self._ready_java()
                more = java.exchange(rows[len(replies) :])
                replies += more
                if len(replies) == len(rows):
                    return replies
                java.require_killed()
                kills = 0 if more else kills + 1
        raise RuntimeError(f"make24 was killed {kills} times in a row before it could reply; is memory short?")

    def _ready_java(self) -> _Java:
        if self.java is None or not self.java.is_ready:
            if self.java is not None:
                self.java.stop()
            with self._starting:
                self.java = _Java(self._arguments)
        return self.java


class _Pipes:
    """This Python process's pipes. A fork starts with none."""

    def __init__(self) -> None:
        self._pipes: dict[tuple[str, ...], _Pipe] = {}
        # A fork waits while Java is being started, as it would inherit open pipes that are not listed here yet.
        self._starting = threading.Lock()
        os.register_at_fork(
            before=self._starting.acquire, after_in_parent=self._starting.release, after_in_child=self._forget
        )
        atexit.register(self._stop)

    def get(self, arguments: tuple[str, ...]) -> _Pipe:
        # If two threads get here at once, setdefault gives both the same pipe.
        return self._pipes.get(arguments) or self._pipes.setdefault(arguments, _Pipe(arguments, self._starting))

    def _running(self) -> list[_Java]:
        return [pipe.java for pipe in list(self._pipes.values()) if pipe.java is not None]

    def _forget(self) -> None:
        for java in self._running():
            java.let_go()
        self._pipes.clear()
        self._starting.release()

    def _stop(self) -> None:
        for java in self._running():
            java.is_ready = False
            java.stop()

    def __reduce__(self) -> tuple[type[_Pipes], tuple[()]]:
        # Ray sends a function to its workers with its globals, if its module was loaded from a path as verl does.
        return _Pipes, ()


_pipes = _Pipes()
