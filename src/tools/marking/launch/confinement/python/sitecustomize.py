"""Python loads this before a student's program. It refuses other people's files, child processes and the network."""
import os
import sys

OWN = [os.path.realpath(os.environ['TMPDIR'])]
LIBRARIES = [os.path.realpath(folder) for folder in sys.path if folder]
DEVICES = {os.devnull, '/dev/stdin', '/dev/stdout', '/dev/stderr', '/dev/urandom'}
READS = {'os.listdir', 'os.scandir'}
# Each event, and how many of its arguments are paths.
WRITES = {
    'os.mkdir': 1, 'os.rmdir': 1, 'os.remove': 1, 'os.truncate': 1, 'os.chmod': 1, 'os.chown': 1,
    'os.utime': 1, 'sqlite3.connect': 1, 'os.rename': 2, 'os.link': 2, 'os.symlink': 2,
    'shutil.copyfile': 2, '_winapi.CopyFile2': 2,
}
PROCESSES = {
    'subprocess.Popen', 'os.system', 'os.exec', 'os.spawn', 'os.posix_spawn', 'os.fork',
    'os.forkpty', 'os.startfile', '_winapi.CreateProcess',
}
NETWORK = {
    'socket.connect', 'socket.bind', 'socket.sendto', 'socket.sendmsg', 'socket.getaddrinfo',
    'socket.gethostbyname', 'socket.gethostbyaddr',
}
NOTES = os.path.join(OWN[0], '.hanabi-refused')


def refuse(what, error=PermissionError):
    """The program may catch the error, so the first refusal is also written down."""
    if not os.path.exists(NOTES):
        with open(NOTES, 'w', encoding='utf-8', errors='replace') as notes:
            notes.write(what)
    raise error('hanabi refuses ' + what)


def check(path, folders, error=PermissionError):
    if path is None or isinstance(path, int) or os.fsdecode(path) in DEVICES:
        return
    real = os.path.normcase(os.path.realpath(os.fsdecode(path))) + os.sep
    if any(real.startswith(os.path.normcase(folder) + os.sep) for folder in folders):
        return
    # To read a file that is not there fails by itself, so that is no refusal.
    if error is PermissionError or os.path.exists(path):
        refuse('the file ' + os.fsdecode(path), error)


def audit(event, args):
    if event == 'open':
        is_writing = args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT)
        if is_writing:
            check(args[0], OWN)
        else:
            # A program may try a file from its author's computer, and then read standard input.
            check(args[0], OWN + LIBRARIES, FileNotFoundError)
    elif event in READS:
        check(args[0], OWN + LIBRARIES)
    elif event == 'sqlite3.connect' and os.fsdecode(args[0]).startswith('file:'):
        refuse('the database ' + os.fsdecode(args[0]))
    elif event in WRITES:
        for path in args[:WRITES[event]]:
            check(path, OWN)
    elif event in PROCESSES:
        refuse('a child process')
    elif event in NETWORK:
        refuse('the network')


sys.addaudithook(audit)
