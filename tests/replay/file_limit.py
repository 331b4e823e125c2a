"""Stands in for a full disk, with no need of root."""
import resource
import signal


def files_of_at_most(size):
    """Options for subprocess.run, under which a write past this size fails."""
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    return {"preexec_fn": limit}
