"""Serves a folder on a free loopback port, as slowly as a mobile network: stays_server.py FOLDER

Prints the port.
"""

import functools
import http.server
import random
import sys
import time

BYTES_PER_SECOND = 600_000
PIECE = 8192


class SlowHandler(http.server.SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self):
        time.sleep(random.uniform(0.06, 0.16))
        return super().send_head()

    def copyfile(self, source, outputfile):
        while piece := source.read(PIECE):
            time.sleep(len(piece) / BYTES_PER_SECOND)
            outputfile.write(piece)

    def log_message(self, *_):
        pass


server = http.server.ThreadingHTTPServer(
    ("127.0.0.1", 0), functools.partial(SlowHandler, directory=sys.argv[1])
)
print(server.server_port, flush=True)
server.serve_forever()
