"""Installs a bundle. An earlier install stays in use until the new one is whole and has been tried."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path
from zipfile import BadZipFile

from edge_tutor import linux
from edge_tutor.deploy.installer import compatibility, content, desktop, program
from edge_tutor.deploy.installer.manifest import COPY_AGAIN, Manifest
from edge_tutor.problem import Problem


def main() -> None:
    parser = argparse.ArgumentParser(prog="sh install.sh", usage="%(prog)s [--start-at-boot]")
    parser.add_argument("bundle", type=Path, help=argparse.SUPPRESS)
    parser.add_argument(
        "--start-at-boot",
        action=argparse.BooleanOptionalAction,
        help="start full-screen whenever this user's desktop does",
    )
    arguments = parser.parse_args()
    try:
        print("\n".join(install(arguments.bundle, arguments.start_at_boot)))
    except Problem as problem:
        sys.exit(str(problem))
    except BadZipFile as error:
        sys.exit(f"The bundle was misread ({error}). {COPY_AGAIN}")
    except OSError as error:
        sys.exit(f"Could not install: {error}. Check the stick and the room on the disk, and try again.")
    except KeyboardInterrupt:
        sys.exit("Stopped before the end. Run the same command again to install.")


def install(bundle: Path, start_at_boot: bool | None = None) -> list[str]:
    """Returns what to tell the adult."""
    if os.geteuid() == 0 and os.environ.get("SUDO_USER", "root") != "root":
        raise Problem("With sudo, the tutor would be installed for the wrong user. Run this without sudo.")
    manifest, programs = Manifest.read(bundle), desktop.data_folder() / "edge-tutor-program"
    compatibility.check_system(manifest)
    llama_wheel = compatibility.quickest_build(manifest, linux.processor_flags())
    compatibility.check_room(programs, manifest.program_bytes)
    _progress(f"Checking the bundle's {len(manifest.files)} files. This can take a few minutes.")
    manifest.check_files(bundle)

    programs.mkdir(parents=True, exist_ok=True)
    with (programs / ".lock").open("w") as lock:
        linux.lock(lock.fileno(), wait=True)
        release = Path(tempfile.mkdtemp(prefix=program.RELEASE_PREFIX, dir=programs))
        try:
            left_alone = _fill(release, bundle, manifest, llama_wheel)
        except BaseException:
            shutil.rmtree(release, ignore_errors=True)
            raise
        desktop.add_launchers(program.python_of(release))
        starts_at_boot = desktop.set_start_at_boot(program.python_of(release), start_at_boot)
        is_earlier_running = program.remove_earlier(release)

    told = [f"Kept this machine's {name}, which differs from the bundle's." for name in left_alone]
    told.append(f"Edge Tutor {manifest.release} is installed. You can take the stick out.")
    told.append('In the applications menu, open "Check Edge Tutor" once, and then "Edge Tutor".')
    if starts_at_boot:
        told.append("It starts full-screen whenever this user's desktop does.")
    if is_earlier_running:
        told.append("The earlier Edge Tutor is still running. Restart the machine to use this one.")
    return [*told, f"Its command is {desktop.command_path()}.", *program.what_to_set_up(release)]


def _fill(release: Path, bundle: Path, manifest: Manifest, llama_wheel: str) -> list[str]:
    _progress("Unpacking the program.")
    program.unpack(bundle, manifest, llama_wheel, release)
    program.try_out(release, manifest)
    home, models = program.places(release)
    _progress("Copying the models and lessons.")
    content.add_models(bundle, manifest, models)
    left_alone = content.add_own_files(bundle, home, release.parent / "own-lessons.json")
    os.sync()  # the earlier program is about to go
    return left_alone


def _progress(text: str) -> None:
    print(text, file=sys.stderr)
