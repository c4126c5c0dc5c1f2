#!/usr/bin/env python3
"""A stand-in for a router's UPnP, which prints each port that it opens or closes.

It answers multicast, so it must run in a network namespace of its own.
Usage: router.py LAN_ADDRESS OUTSIDE_ADDRESS [PROTOCOL_TO_REFUSE]
"""
import http.server
import socket
import sys
import threading
import xml.etree.ElementTree as xml

LAN_ADDRESS, OUTSIDE_ADDRESS, *REFUSED = sys.argv[1:]
DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<root><device><deviceType>{DEVICE}</deviceType><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/common</controlURL></service>
<service><serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""


class Control(http.server.BaseHTTPRequestHandler):
    def reply(self, status: int, text: str) -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def do_GET(self) -> None:
        self.reply(200, DESCRIPTION)

    def do_POST(self) -> None:
        call = xml.fromstring(self.rfile.read(int(self.headers["Content-Length"])))[0][0]
        action = call.tag.split("}")[1]
        given = {item.tag: item.text for item in call}
        port = f"{given.get('NewProtocol')} {given.get('NewExternalPort')}"
        if action == "AddPortMapping" and given["NewProtocol"] in REFUSED:
            self.reply(500, "<UPnPError><errorCode>718</errorCode></UPnPError>")
            return
        if action == "AddPortMapping":
            print("opened", port, "to", given["NewInternalClient"], flush=True)
        if action == "DeletePortMapping":
            print("closed", port, flush=True)
        self.reply(200, "<Body><NewConnectionStatus>Connected</NewConnectionStatus>"
                   f"<NewExternalIPAddress>{OUTSIDE_ADDRESS}</NewExternalIPAddress></Body>")


def main() -> None:
    control = http.server.HTTPServer((LAN_ADDRESS, 0), Control)
    threading.Thread(target=control.serve_forever, daemon=True).start()
    searches = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    searches.bind(("", 1900))
    searches.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                        socket.inet_aton("239.255.255.250") + socket.inet_aton(LAN_ADDRESS))
    print("ready", flush=True)
    while True:
        _, asker = searches.recvfrom(2048)
        searches.sendto(f"HTTP/1.1 200 OK\r\nST: {DEVICE}\r\nUSN: uuid:1::{DEVICE}\r\n"
                        f"LOCATION: http://{LAN_ADDRESS}:{control.server_port}/\r\n\r\n".encode(),
                        asker)


main()
