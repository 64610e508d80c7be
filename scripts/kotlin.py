#!/usr/bin/env python3
"""Builds and runs the Kotlin side of the project, with kotlinc alone.

Usage: kotlin.py test | example | bench | lint | format

A tool that isn't on the path is installed from conda-forge into .tools. If that can't be done, the
command is skipped with a message, except in CI, where it fails.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from skipping import report_skip, skip

ROOT = Path(__file__).resolve().parent.parent
PREFIX = ROOT / ".tools" / "kotlin"
OUTPUT = ROOT / ".build" / "kotlin"
NATIVE = ROOT / ".build" / "native"
SOCIAL = ROOT / "Examples" / "Social"
FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
LIBRARY_LIMIT = 12_000_000
ESSENTIALS_LIMIT = 20_000_000
SWIFT_FLAGS = os.environ.get("SWIFT_FLAGS", "").split()
# These programs end before the JVM's optimizing compiler has paid for itself.
SHORT_RUN = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
JNI_WARNINGS = ["in native method", "JNI local refs"]
PACKAGES = {
    "BridgeFixtureGlue": "Tests/Fixtures/Bridge",
    "LikesBridge": "Examples/Likes",
    "SocialBridge": "Examples/Social",
}

RUNTIME = ["Kotlin/runtime"]
FIXTURE = [*RUNTIME, "Kotlin/tests/generated"]
EXAMPLE = [
    *RUNTIME,
    "Kotlin/swing",
    *(f"Examples/Likes/Kotlin/{part}" for part in ["generated", "common", "swing"]),
]


def run(*command: object) -> None:
    status = subprocess.run([str(word) for word in command], cwd=ROOT, check=False).returncode
    if status != 0:
        raise SystemExit(f"kotlin.py: {Path(str(command[0])).name} failed with status {status}")


def tool(name: str) -> Path:
    """Finds kotlinc or ktlint, and installs them if it must."""
    if found := shutil.which(name):
        return Path(found)
    if not (PREFIX / "bin" / name).exists():
        installer = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
        create = ["create", "-q", "-y", "-p", str(PREFIX), "-c", "conda-forge", "kotlin", "ktlint"]
        if not installer or subprocess.run([installer, *create], check=False).returncode != 0:
            skip(f"{name} isn't on the path, and micromamba or conda couldn't install it.")
    # conda-forge's launchers look for their files under this, and need its java.
    os.environ["CONDA_PREFIX"] = str(PREFIX)
    os.environ["PATH"] += os.pathsep + str(PREFIX / "lib" / "jvm" / "bin")
    return PREFIX / "bin" / name


def jars() -> list[Path]:
    """The standard library and kotlinx.coroutines, which come with the compiler."""
    home = tool("kotlinc").resolve().parent.parent
    for folder in [home / "lib", home / "libexec" / "lib", home / "libexec" / "kotlin" / "lib"]:
        found = [folder / "kotlin-stdlib.jar", folder / "kotlinx-coroutines-core-jvm.jar"]
        if all(jar.exists() for jar in found):
            return found
    skip(f"the Kotlin under {home} doesn't include kotlinx.coroutines.")


def compile_kotlin(name: str, sources: list[str], *flags: str) -> Path:
    classes = OUTPUT / name
    shutil.rmtree(classes, ignore_errors=True)
    # Java 8's API is close to what Android has.
    options = ["-Werror", "-Xjdk-release=1.8", *flags, "-cp", jars()[1], "-d", classes]
    run(tool("kotlinc"), *(f"-J{flag}" for flag in SHORT_RUN), *options, *sources)
    return classes


def compile_example(*extras: str) -> Path:
    classes = compile_kotlin("example", [*EXAMPLE, *extras])
    shutil.copytree(ROOT / "Examples/Likes/Kotlin/generated/res", classes / "res")
    return classes


def build_library(product: str) -> Path:
    """Builds a Swift product with the runtime linked in, and returns a stripped copy."""
    # The packages share a folder, so that Runnel is built once.
    folders = ["--package-path", PACKAGES[product], "--scratch-path", NATIVE]
    options = ["-c", "release", "-Xswiftc", "-static-stdlib", "--disable-build-manifest-caching"]
    run("swift", "build", *folders, *options, "--product", product)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    stripped = OUTPUT / f"lib{product}.so"
    run("strip", "-o", stripped, NATIVE / "release" / stripped.name)
    return stripped


def java(classes: Path, main_class: str, *flags: str) -> list[object]:
    path = os.pathsep.join(map(str, [classes, *jars()]))
    return ["java", *flags, f"-Djava.library.path={OUTPUT}", "-cp", path, main_class]


def run_checking_jni(*command: object, ignoring_warnings: bool = False) -> None:
    """Runs tests, and fails on the warnings of -Xcheck:jni, which leave the exit status alone."""
    result = subprocess.run(
        [str(word) for word in command], cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False
    )
    lines = result.stdout.splitlines()
    if ignoring_warnings and result.returncode == 0:
        lines = [line for line in lines if not line.startswith(("WARNING", "\t"))]
    print("\n".join(lines), flush=True)
    if result.returncode != 0 or any(sign in line for line in lines for sign in JNI_WARNINGS):
        raise SystemExit("kotlin.py: the tests failed")


def test_resources(classes: Path) -> None:
    """Reads generated resources back from what aapt2 builds."""
    if not shutil.which("aapt2") or not FRAMEWORK.exists():
        report_skip("the test of Android's resources needs aapt and android-framework-res.")
        return
    run("swift", "build", *SWIFT_FLAGS, "--product", "runnel-cli")
    tests = java(classes, "dev.runnel.tests.resources.RoundTripTestsKt")
    run(*tests, ROOT / ".build" / "debug" / "runnel-cli", FRAMEWORK)


def test_social() -> None:
    """Plays the social reader's story. Its package's own tests have built most of the library."""
    run("swift", "build", "--package-path", SOCIAL, *SWIFT_FLAGS, "--product", "SocialBridge")
    shutil.copy(SOCIAL / ".build" / "debug" / "libSocialBridge.so", OUTPUT)
    classes = compile_kotlin("social", [*RUNTIME, "Kotlin/tests/Harness.kt", f"{SOCIAL}/Kotlin"])
    run_checking_jni(*java(classes, "dev.runnel.social.StoryTestsKt", "-Xcheck:jni"))


def test() -> None:
    compile_kotlin("library", [*RUNTIME, "Kotlin/swing"], "-Xexplicit-api=strict")
    build_library("BridgeFixtureGlue")
    classes = compile_kotlin("tests", [*RUNTIME, "Kotlin/tests", "Kotlin/resource-tests"])
    run_checking_jni(*java(classes, "dev.runnel.tests.MainKt", "-Xcheck:jni"))
    test_resources(classes)
    test_social()

    library = build_library("LikesBridge")
    needs = subprocess.run(["ldd", library], capture_output=True, text=True, check=True).stdout
    if library.stat().st_size >= LIBRARY_LIMIT or "libswift" in needs or "libdispatch" in needs:
        raise SystemExit(f"kotlin.py: {library.name} must be self-contained, and under 12 MB")

    classes = compile_example("Examples/Likes/Kotlin/swing-tests")
    if not shutil.which("xvfb-run"):
        skip("the test of the Swing window needs xvfb-run.")
    window_test = java(classes, "dev.runnel.likes.swing.SwingTestKt", "-Xcheck:jni")
    # The JDK's own font and window code draws hundreds of warnings.
    run_checking_jni("xvfb-run", "-a", *window_test, ignoring_warnings=True)


def example() -> None:
    classes = compile_example()
    build_library("LikesBridge")
    run(*java(classes, "dev.runnel.likes.swing.MainKt"))


def bench() -> None:
    classes = compile_kotlin("bench", [*FIXTURE, "Kotlin/bench"])
    build_library("BridgeFixtureGlue")
    include = Path(shutil.which("java") or "").resolve().parent.parent / "include"
    headers = [f"-I{include}", f"-I{include / 'linux'}"]
    run(
        "cc",
        "-O2",
        "-shared",
        "-fPIC",
        *headers,
        "Kotlin/bench/ping.c",
        "-o",
        OUTPUT / "libping.so",
    )
    run(*java(classes, "dev.runnel.bench.BenchKt"))
    for name, product, limit in [
        ("kotlin-library", "LikesBridge", LIBRARY_LIMIT),
        ("kotlin-social", "SocialBridge", ESSENTIALS_LIMIT),
    ]:
        size = build_library(product).stat().st_size
        verdict = "ok" if size < limit else "MISSED"
        print(f"{name:16}{size / 1e6:9.2f} {limit / 1e6:9.2f}  {verdict:7} MB, stripped")


def lint(*flags: str) -> None:
    run(
        tool("ktlint"),
        *flags,
        "Kotlin/**/*.kt",
        "Kotlin/**/*.kts",
        "Examples/**/*.kt",
        "Examples/**/*.kts",
        "Platforms/StandIns/**/*.kt",
        "!**/build/**",
    )


def main(arguments: list[str]) -> None:
    commands: dict[str, Callable[[], None]] = {
        "test": test,
        "example": example,
        "bench": bench,
        "lint": lint,
        "format": lambda: lint("--format"),
    }
    if len(arguments) != 1 or arguments[0] not in commands:
        raise SystemExit(__doc__)
    if sys.platform != "linux" and arguments[0] not in ["lint", "format"]:
        print("kotlin.py: skipped, because a JVM can host Swift's main actor only on Linux.")
        return
    commands[arguments[0]]()


if __name__ == "__main__":
    main(sys.argv[1:])
