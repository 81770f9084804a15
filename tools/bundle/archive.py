"""Packs the built folder, writes its checksum, and fails if the download has grown too large."""

import hashlib
import shutil
import sys
import tarfile

from tools.bundle import ARCHIVE, CHECKSUM, DIST, FOLDER_NAME, MACOS, WINDOWS

MB = 1_000_000
MOST_PACKED = (32 if WINDOWS else 36) * MB
MOST_UNPACKED = 115 * MB


def main() -> None:
    pack()
    digest = hashlib.sha256(ARCHIVE.read_bytes()).hexdigest()
    CHECKSUM.write_bytes(f"{digest}  {ARCHIVE.name}\n".encode())

    files = [path for path in (DIST / FOLDER_NAME).rglob("*") if not path.is_dir()]
    unpacked = sum(file.lstat().st_size for file in files)
    packed = ARCHIVE.stat().st_size
    print(f"Built {ARCHIVE}: {packed / MB:.1f} MB, and {unpacked / MB:.1f} MB unpacked.")
    if not MACOS and (packed > MOST_PACKED or unpacked > MOST_UNPACKED):
        sys.exit(f"The limits are {MOST_PACKED // MB} MB, and {MOST_UNPACKED // MB} MB unpacked.")


def pack() -> None:
    if WINDOWS:
        shutil.make_archive(str(ARCHIVE.with_suffix("")), "zip", DIST, FOLDER_NAME)
    else:  # tar keeps links, and the permission to run
        with tarfile.open(ARCHIVE, "w:xz") as archive:
            archive.add(DIST / FOLDER_NAME, FOLDER_NAME, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = 0
    member.gid = 0
    member.uname = ""
    member.gname = ""
    return member


if __name__ == "__main__":
    main()
