"""Tests of make24.py against a real installation. PythonIT runs them, with the module on PYTHONPATH."""

from __future__ import annotations

import asyncio
import contextlib
import importlib.util
import multiprocessing
import os
import pickle
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from typing import Any

import make24

RIGHT = "<answer>8 * 3</answer>"
TRUTH = {"numbers": [3, 8], "target": 24}


def sample(number: int) -> tuple[dict[str, Any], str, float]:
    """A puzzle, a response and its reward, which is drawn so that no shift of the replies keeps the rewards right."""
    response, expected = random.Random(number).choice(
        [(f"<answer>{number} + 5000</answer>", 1.0), (f"\\boxed{{{number} - 5000}}", 0.1), (f"{number} + 5000", 0.0)]
    )
    return {"numbers": [number, 5000], "target": number + 5000}, "Let me think. " * 140 + response, expected


def is_rewarded_rightly(number: int) -> bool:
    truth, response, expected = sample(number)
    return make24.compute_score("countdown", response, truth) == expected


def with_a_kill(number: int) -> bool:
    if number % 250 == 100:
        kill_java()
    return is_rewarded_rightly(number)


def running(pid: int) -> tuple[int, str] | None:
    """The parent and the command line of a process that is alive."""
    with contextlib.suppress(OSError):
        state, parent = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
        return None if state == "Z" else (int(parent), Path(f"/proc/{pid}/cmdline").read_text(errors="replace"))
    return None


def javas() -> list[int]:
    """The graders that this very process has started."""
    found = {int(name): running(int(name)) for name in os.listdir("/proc") if name.isdigit()}
    return [pid for pid, about in found.items() if about and about[0] == os.getpid() and "\0check\0" in about[1]]


def kill_java(how: int = signal.SIGKILL) -> None:
    for pid in javas():
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, how)


def python(code: str, **environment: str) -> str:
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", code], env={**os.environ, **environment}, capture_output=True, text=True
    )
    return done.stdout + done.stderr


class Grading(unittest.TestCase):
    def test_gives_the_fields_of_check(self) -> None:
        self.assertEqual(("correct", "24", None, "8 * 3"), make24.grade([3, 8], 24, "So 8 * 3"))
        self.assertEqual("no answer", make24.grade([3, 8], 24, "So 8 * 3", strict=True).verdict)
        wrong = make24.grade("3 8", 24, "<answer>3 / 8</answer>")
        self.assertEqual(("wrong value", "3/8"), (wrong.verdict, wrong.value))
        self.assertIn("not 24", wrong.note or "")
        self.assertEqual([], make24.grade_all([]))

    def test_takes_the_options_of_the_game(self) -> None:
        self.assertEqual("not allowed", make24.grade([3, 3, 8, 8], 24, "8/(3-8/3)", rules="whole").verdict)
        self.assertEqual("not allowed", make24.grade([3, 8], 24, "3*8", operators="-+").verdict)
        self.assertEqual("correct", make24.grade([Fraction(1, 2), 12], 24, "12/(1/2)", fractions=True).verdict)
        self.assertEqual("correct", make24.grade([2, 4], 8, "2*4", allow=["powers", "joins"], in_order=True).verdict)
        self.assertEqual(0.1, make24.compute_score("", RIGHT, TRUTH, operators="-+", reward_router_address=None))
        self.assertEqual([0.1], make24.reward([RIGHT], nums=[[3, 8]], target=[24], operators="-+", rules=["Be brief"]))
        self.assertRaisesRegex(ValueError, "--rules", make24.grade, [3, 8], 24, RIGHT, rules="chess")
        self.assertRaisesRegex(ValueError, "--allow", make24.grade, [3, 8], 24, RIGHT, allow=["joins", "luck"])
        self.assertRaisesRegex(ValueError, "--in-order", make24.grade, [3, 8], 24, RIGHT, in_order=True, rules="whole")
        self.assertRaisesRegex(TypeError, "output", make24.grade, [3, 8], 24, RIGHT, output="x.csv")

    def test_a_bad_puzzle_raises_and_spoils_no_other_call(self) -> None:
        puzzles: list[tuple[Any, Any]] = [([3], 24), ([3, 8.5], 24), ([3, 8], None), (None, 24), ([3, 8], float("nan"))]
        puzzles += [([3, object()], 24), ({"a": 1}, 24), ([3, 8], [1, 2]), ([True, 8], 8), ([1] * 2_000_000, 24)]
        for numbers, target in puzzles:
            self.assertRaises(
                ValueError, make24.grade_all, [(numbers, target, RIGHT), ([3, 8], 24, "")], rules="subset"
            )
            self.assertEqual("correct", make24.grade([3, 8], 24, RIGHT, rules="subset").verdict)
        self.assertRaisesRegex(ValueError, "target", make24.reward, [RIGHT], nums=[[3, 8]])
        self.assertRaisesRegex(ValueError, "2 completions", make24.reward, [RIGHT, RIGHT], nums=[[3, 8]], target=[24])
        self.assertRaisesRegex(ValueError, "ground_truth", make24.compute_score, "", RIGHT, 24)

    def test_any_text_is_graded(self) -> None:
        odd = ["\ud800", "\\\udc00\ud800", "\0\r\n\x85\u2028\ufeff\ufffd", '["a", "b"]', "😀" * 1_600_000]
        odd += ["x" * 2_999_990, "\1" * 600_000, "word " * 1_000_000]
        for text in odd:
            rewards = make24.reward([text, text + RIGHT, RIGHT + text], numbers=[[3, 8]] * 3, target=[24] * 3)
            self.assertEqual([0, 1, 1], rewards, ascii(text[:20]))
        self.assertEqual(0, make24.compute_score("", "<answer>\ud800</answer>", TRUTH))

    def test_a_chat_is_graded_by_its_last_assistant_message(self) -> None:
        def said(content: Any, role: str = "assistant") -> dict[str, Any]:
            return {"role": role, "content": content}

        right: list[Any] = [[said("no"), said(RIGHT), said("ok", "tool")], [said([{"text": RIGHT}, {"image": 1}])]]
        right += [said(RIGHT), RIGHT.encode()]
        empty: list[Any] = [[said(RIGHT), said(None)], [said(RIGHT, "user")], [{}], [], [1], None, float("nan")]
        count = len(right + empty)
        # These are the keywords that TRL's GRPOTrainer passes.
        rewards = make24.reward(
            prompts=[""] * count,
            completions=right + empty,
            completion_ids=[[1]] * count,
            trainer_state=object(),
            nums=[[3, 8]] * count,
            target=[24] * count,
        )
        self.assertEqual([1] * len(right) + [0] * len(empty), rewards)

    def test_its_state_can_be_pickled_as_ray_does(self) -> None:
        self.assertEqual(1, make24.compute_score("", RIGHT, TRUTH))
        self.assertEqual([], pickle.loads(pickle.dumps(make24._pipes))._running())

    def test_loads_from_a_path_as_in_verl(self) -> None:
        spec = importlib.util.spec_from_file_location("custom_module", make24.__file__)
        assert spec and spec.loader
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        self.assertEqual(
            1, module.compute_score(data_source="x", solution_str=RIGHT, ground_truth=TRUTH, extra_info={})
        )


class Concurrency(unittest.TestCase):
    def test_threads_share_one_java(self) -> None:
        kill_java()
        with ThreadPoolExecutor(8) as pool:
            self.assertEqual(1000, sum(pool.map(is_rewarded_rightly, range(1000))))
            self.assertEqual(1, len(javas()))
            self.assertEqual(1000, sum(pool.map(with_a_kill, range(1000))))

    def test_forks_made_while_threads_are_grading(self) -> None:
        kill_java()
        with ThreadPoolExecutor(4) as threads:
            in_parent = threads.map(is_rewarded_rightly, range(3000))
            with multiprocessing.get_context("fork").Pool(4) as forks:
                self.assertEqual(1000, sum(forks.map(is_rewarded_rightly, range(1000))))
                self.assertEqual(1000, sum(forks.map(with_a_kill, range(1000))))
            self.assertEqual(3000, sum(in_parent))

    def test_spawned_processes(self) -> None:
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            self.assertEqual(1000, sum(pool.map(is_rewarded_rightly, range(1000))))

    def test_asyncio(self) -> None:
        async def gather() -> list[bool]:
            return await asyncio.gather(*(asyncio.to_thread(is_rewarded_rightly, number) for number in range(1000)))

        self.assertEqual(1000, sum(asyncio.run(gather())))

    def test_a_large_batch_outlives_its_java(self) -> None:
        truths, responses, expected = zip(*map(sample, range(10_000)))
        columns = {name: [truth[name] for truth in truths] for name in TRUTH}
        for how in (signal.SIGKILL, signal.SIGTERM):
            self.assertTrue(is_rewarded_rightly(0))
            before = javas()
            killer = threading.Timer(0.02, kill_java, [how])
            killer.start()
            self.assertEqual(list(expected), make24.reward(responses, **columns))
            killer.join()
            self.assertNotEqual(before, javas())

    def test_an_interrupted_call_leaves_no_reply_for_the_next(self) -> None:
        def interrupt(*_: object) -> None:
            raise KeyboardInterrupt

        self.assertTrue(is_rewarded_rightly(0))
        kill_java(signal.SIGSTOP)
        signal.signal(signal.SIGALRM, interrupt)
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        self.assertRaises(KeyboardInterrupt, make24.compute_score, "", RIGHT, TRUTH)
        kill_java(signal.SIGCONT)
        self.assertEqual(0, make24.compute_score("", "", TRUTH))


class Lifetime(unittest.TestCase):
    START = "import os, time, make24, test_make24 as t; t.is_rewarded_rightly(1); print(*t.javas(), flush=True)\n"
    GRADE = "import make24; print(make24.grade([3, 8], 24, '3 * 8').verdict)"

    def await_that(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_java_ends_quietly_with_python(self) -> None:
        self.assertIsNone(running(int(python(self.START))))

    def test_java_ends_with_a_killed_python_whose_fork_lives_on(self) -> None:
        fork = "if pid := os.fork(): print(pid, flush=True); os.kill(os.getpid(), 9)\n"
        java, child = map(int, python(self.START + fork + "os.close(1); os.close(2); time.sleep(60)").split())
        self.addCleanup(os.kill, child, signal.SIGKILL)
        self.await_that(lambda: running(java) is None)

    def test_a_program_that_ends_on_sigpipe_outlives_java(self) -> None:
        kill = "t.signal.signal(t.signal.SIGPIPE, t.signal.SIG_DFL); t.kill_java()\nwhile t.javas(): time.sleep(0.02)\n"
        self.assertIn("True", python(self.START + kill + "time.sleep(0.2); print(t.is_rewarded_rightly(2))"))

    def test_finds_the_launcher_in_a_checkout_or_on_path(self) -> None:
        installed = Path(make24.__file__).parent.parent / "bin"
        with tempfile.TemporaryDirectory() as name:
            root = Path(name)
            (root / "src/python").mkdir(parents=True)
            module = str(Path(shutil.copy(make24.__file__, root / "src/python")).parent)
            (root / "run.sh").symlink_to(installed / "make24")
            self.assertIn("nor on PATH", python(self.GRADE, PYTHONPATH=module, PATH=name))
            self.assertEqual("correct\n", python(self.GRADE, PYTHONPATH=module, PATH=f"{installed}:{os.defpath}"))
            (root / "src/main/sh").mkdir(parents=True)
            (root / "src/main/sh/make24").touch()
            self.assertEqual("correct\n", python(self.GRADE, PYTHONPATH=module, PATH=os.defpath))

    def test_says_why_java_does_not_start(self) -> None:
        self.assertIn("RuntimeError: make24: Java 17 or newer is needed", python(self.GRADE, JAVA_HOME="/missing"))


class Arrays(unittest.TestCase):
    def test_takes_numpy_and_arrow_values(self) -> None:
        import numpy as np
        import pyarrow as pa

        for truth in [
            {"numbers": np.array([3, 8]), "target": np.int64(24)},
            {"numbers": [np.int32(3), np.float32(8)], "target": np.array(24.0)},
            {"numbers": np.array([np.int64(3), np.int64(8)], dtype=object), "target": pa.scalar(24)},
            {"numbers": pa.array([3, 8]), "target": 24},
            pa.scalar(TRUTH),
        ]:
            self.assertEqual(1, make24.compute_score("", np.str_(RIGHT), truth))
        chats = [[{"role": "assistant", "content": text}] for text in (RIGHT, "\\boxed{3 + 8}")]
        table = pa.table({"completions": chats, "nums": [[3, 8]] * 2, "target": [24] * 2})
        self.assertEqual([1, 0.1], make24.reward(**{name: table[name] for name in table.column_names}))
        self.assertEqual([1, 0.1], make24.reward(**{name: table[name].to_numpy() for name in table.column_names}))

    def test_the_verl_template_gives_the_types_of_tinyzero(self) -> None:
        import pyarrow as pa
        import pyarrow.parquet as pq

        template = Path(__file__).parents[3] / "sample-data" / "verl-template.json"
        launcher = Path(make24.__file__).parent.parent / "bin" / "make24"
        with tempfile.TemporaryDirectory() as name:
            file = Path(name, "set.parquet")
            subprocess.run([launcher, "generate", "-q", "--count", "9", "--template", template, "-o", file], check=True)
            table = pq.read_table(file)
        text, whole = pa.string(), pa.int64()
        truth = pa.struct({"numbers": pa.list_(whole), "target": whole})
        self.assertEqual(pa.list_(pa.struct({"content": text, "role": text})), table["prompt"].type)
        self.assertEqual(pa.struct({"ground_truth": truth, "style": text}), table["reward_model"].type)
        self.assertEqual(pa.struct({"index": whole, "split": text}), table["extra_info"].type)
