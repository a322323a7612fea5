"""Firefox and WebKit through WebDriver. Playwright can drive only its own builds of them."""

import asyncio
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from functools import partial

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy, ProxyType
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from urllib3.exceptions import ReadTimeoutError

from tests.browser.person import LAPTOP, Person
from tests.conftest import need
from tests.support.processes import Process
from tests.support.waiting import PATIENCE, eventually


class _Driver(Process):
    """With a home of its own, and a proxy that refuses everything that is not for loopback."""

    def __init__(self, folder, program, variables):
        super().__init__(folder)
        self._program, self._variables = program, variables

    def command(self):
        return [self._program, "--host=127.0.0.1", f"--port={self.port}"]

    def environment(self):
        return {**super().environment(), "HOME": str(self.folder), **self._variables}

    def ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@contextmanager
def _screen():
    """WebKit has no headless mode. Yields the name of a display."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield ":" + screen.stdout.readline().strip()
        finally:
            screen.terminate()


def _firefox(_stack):
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    need(binary and shutil.which("geckodriver"), "Firefox or geckodriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_bypass", False)
    return "geckodriver", options, {}


def _webkit(stack):
    need(shutil.which("WebKitWebDriver") and shutil.which("Xvfb"), "WebKitWebDriver or Xvfb")
    variables = {"DISPLAY": stack.enter_context(_screen()), "GDK_BACKEND": "x11"}
    # With no graphics card, its compositor runs on Mesa's software GL, which crashes now and then.
    variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
    return "WebKitWebDriver", webdriver.WebKitGTKOptions(), variables


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def opened(engine, folder):
    """Yields a browser. We start its driver ourselves, so Selenium has no cause to download one."""
    with ExitStack() as stack:
        program, options, variables = ENGINES[engine](stack)
        nowhere = stack.enter_context(socket.socket())  # bound, but never listening
        nowhere.bind(("127.0.0.1", 0))
        proxy = f"127.0.0.1:{nowhere.getsockname()[1]}"
        options.set_capability(
            "proxy", {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
        )
        try:
            browser = stack.enter_context(_launched(_Driver(folder, program, variables), options))
        except ReadTimeoutError:  # now and then WebKit crashes as it starts, before it has seen any page
            browser = stack.enter_context(_launched(_Driver(folder, program, variables), options))
        browser.set_window_size(LAPTOP["width"], LAPTOP["height"] + 160)
        yield browser


@contextmanager
def _launched(driver, options):
    address = f"http://127.0.0.1:{driver.port}"
    direct = ClientConfig(address, proxy=Proxy({"proxyType": ProxyType.DIRECT}), timeout=PATIENCE)
    with driver, webdriver.Remote(RemoteConnection(client_config=direct), options=options) as browser:
        yield browser


class _Page:
    """The part of Playwright's page that a Person needs to read the board."""

    def __init__(self, browser):
        self._browser = browser

    async def evaluate(self, function, argument=None):
        script = f"Promise.resolve(({function})(arguments[0])).then(arguments[1])"
        return await asyncio.to_thread(self._browser.execute_async_script, script, argument)


class DrivenPerson(Person):
    """Plays and checks the board as any Person does, with WebDriver's pointer and keys."""

    def __init__(self, browser, url):
        super().__init__(_Page(browser), url, touch=False)
        self.browser = browser

    async def visit(self, route=""):
        await asyncio.to_thread(self.browser.get, f"{self.url}#/{route}")

    async def find(self, path):
        found = partial(asyncio.to_thread, self.browser.find_elements, By.XPATH, path)
        return (await eventually(found, path))[-1]

    async def _send(self, *steps):
        actions = ActionBuilder(self.browser, duration=0)
        for step, point in steps:
            if step == "up":
                actions.pointer_action.pointer_up()
            else:
                actions.pointer_action.move_to_location(round(point["x"]), round(point["y"]))
            if step == "down":
                actions.pointer_action.pointer_down()
        await asyncio.to_thread(actions.perform)
