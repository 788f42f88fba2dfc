"""Exported pages in Chromium, worked by real clicks and keys. build-aux/test-browser runs this."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

BUILD = Path(os.environ["KT_BUILD"])
HOSTILE = "</script></title><!-- <img src=x> &amp; '\" \u2028 " + "W" * 80
SOLVE = [BUILD / "src/knights-tour-cli", "solve", "--format", "html"]
PAGES = {
    "tour": [*SOLVE, "--board", "8", "--start", "a1"],
    "search": [*SOLVE, "--board", "5", "--start", "a1", "--method", "backtrack", "--show-search"],
    "race": [*SOLVE, "--board", "5", "--race", "backtrack warnsdorff greedy"],
    "hostile": [*SOLVE, "--board", "5", "--title", HOSTILE, "--caption", HOSTILE],
    "poster": [*SOLVE, "--board", "5x12", "--colours", "102030,ffeedd", "--title", HOSTILE, "--caption", "For Zoë"],
    "lesson": [BUILD / "tests/sample_lesson"],
}


class Pages(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        english = {**os.environ, "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
        for name, command in PAGES.items():
            (cls.folder / f"{name}.html").write_bytes(subprocess.check_output(command, env=english))

        options = webdriver.ChromeOptions()
        # The sandbox refuses to run as root, which CI is.
        for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        cls.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        """No page may log an error, break its policy, or ask for anything but itself."""
        self.assertEqual(self.browser.get_log("browser"), [])
        for entry in self.browser.get_log("performance"):
            event = json.loads(entry["message"])["message"]
            if event["method"] != "Network.requestWillBeSent":
                continue
            if event["params"]["documentURL"].startswith("file:"):
                self.assertRegex(event["params"]["request"]["url"], r"^data:|^file:.*\.html$")

    def open(self, name, fragment="", width=1280, height=720, scripts=True, **media):
        command = self.browser.execute_cdp_cmd
        features = [{"name": key.replace("_", "-"), "value": value} for key, value in media.items()]
        self.browser.get("about:blank")
        command("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        command("Emulation.setEmulatedMedia", {"features": features})
        command(
            "Emulation.setDeviceMetricsOverride",
            {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False},
        )
        self.browser.get((self.folder / f"{name}.html").as_uri() + fragment)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        """The one match in the step that is on show."""
        (element,) = self.all(f"section:not([hidden]) {selector}")
        return element

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def click(self, name):
        (button,) = [each for each in self.all("button") if each.accessible_name == name]
        button.click()

    def wait_for(self, condition):
        WebDriverWait(self.browser, 60, poll_frequency=0.05).until(lambda _: condition())

    def assert_at(self, position):
        self.assertEqual(self.shown(".position").text, position)

    def slots(self):
        return [slot.get_property("innerHTML") for slot in self.all("[data-slot]")]

    def test_buttons_and_keys_step(self):
        self.open("tour")
        self.assert_at("Move 64 of 64")
        for name, move in [("Step Back", 63), ("First Move", 1), ("Step Forward", 2), ("Last Move", 64)]:
            self.click(name)
            self.assert_at(f"Move {move} of 64")
        for key, move in [(Keys.LEFT, 63), (Keys.END, 64), (Keys.HOME, 1), (Keys.LEFT, 1), (Keys.RIGHT, 2)]:
            self.press(key)
            self.assert_at(f"Move {move} of 64")
            self.assertEqual(len(self.all(".visited use")), move)

    def test_slider(self):
        self.open("tour")
        self.shown("input").click()
        move = len(self.all(".visited use"))
        self.assertIn(move, (32, 33))
        self.press(Keys.RIGHT)
        self.assert_at(f"Move {move + 1} of 64")

    def test_play_and_pause(self):
        self.open("tour")
        self.press(Keys.SPACE)
        self.wait_for(lambda: 1 < len(self.all(".visited use")) < 64)
        self.assertEqual(self.shown(".words").get_attribute("aria-live"), "off")
        self.click("Pause")
        self.assertEqual(self.shown(".words").get_attribute("aria-live"), "polite")
        Select(self.shown("select")).select_by_visible_text("100 / s")
        self.click("Play")
        self.wait_for(lambda: self.shown(".play").accessible_name == "Play Again")
        self.assert_at("Move 64 of 64")

    def test_search_has_words_counters_and_code(self):
        self.open("search")
        self.press(Keys.HOME, Keys.RIGHT)
        self.assertRegex(self.shown(".headline").text, r"^Move 2, on \w\d$")
        self.assertRegex(self.shown(".detail").text, "comes first in the move order")
        self.assertEqual([each.text for each in self.all(".counters dd")], ["2", "0", "2 of 25"])
        self.assertIn("tour(next, n + 1)", self.shown(".code [aria-current]").text)

    def test_search_shows_its_waste(self):
        self.open("search")
        self.assertEqual(self.shown(".mistake").text, "Move 6, to c2: 12,510 placements wasted")
        self.assertEqual(self.shown(".costliest b").text, "Move 6")
        self.assertEqual([each.text for each in self.all(".moves small")], ["Move 1", "Move 25"])
        plot, bar = self.shown(".plot").rect, self.shown(".costliest").rect
        self.assertEqual(round(25 * (bar["x"] - plot["x"]) / plot["width"]) + 1, 6)
        self.assertEqual(bar["height"], max(each.rect["height"] for each in self.all(".plot i")))
        self.press(Keys.HOME)
        self.assertFalse(self.shown(".waste").is_displayed())

    def test_controls_keep_off_the_board_under_a_long_note(self):
        self.open("lesson", "#step-2", width=390)
        self.browser.execute_script("arguments[0].textContent = 'word '.repeat(90)", self.shown(".note"))
        board = self.shown(".board").rect
        self.assertGreaterEqual(self.shown(".controls").rect["y"], board["y"] + board["height"])

    def test_last_frame_is_the_same_without_scripts(self):
        for name in ("tour", "search", "race"):
            self.open(name, scripts=False)
            self.assertTrue(self.all(".knight")[0].is_displayed())
            self.assertFalse(self.shown(".controls").is_displayed())
            written = self.slots()
            self.open(name)
            self.press(Keys.HOME, Keys.RIGHT, Keys.END, Keys.LEFT, Keys.RIGHT)
            self.assertEqual(self.slots(), written)

    def test_lesson_without_scripts(self):
        self.open("lesson", scripts=False)
        self.assertEqual(
            [note.text for note in self.all(".note")],
            ["One line.\nAnother.", "Press → a few times.", "Nothing moves.", "Who wins?"],
        )
        self.assertEqual([each.is_displayed() for each in self.all(".board, img")], [True] * 6)
        self.assertEqual(self.all(".position")[0].text, "Move 12 of 64")
        self.all(".answer summary")[0].click()
        self.assertTrue(self.all(".answer")[0].get_property("open"))

    def test_lesson_navigation(self):
        self.open("lesson")
        self.assert_at("Move 12 of 64")
        self.click("Next")
        self.assertEqual(self.shown("h2").text, "A search")
        self.press(Keys.PAGE_DOWN * 4, Keys.PAGE_UP * 2)
        self.assertEqual(self.shown("h2").text, "A still")
        self.assertTrue(self.browser.current_url.endswith("#step-3"))
        self.click("Previous")
        self.all("summary")[0].click()
        self.browser.find_element(By.LINK_TEXT, "Step 4").click()
        self.wait_for(lambda: self.shown(".note").text == "Who wins?")
        self.assertFalse(self.all("nav ol")[0].is_displayed())
        self.browser.back()
        self.wait_for(lambda: self.shown(".note").text == "Press → a few times.")

    def test_a_step_is_turned_to_as_it_was_saved(self):
        self.open("lesson")
        self.press(Keys.END, Keys.PAGE_DOWN, Keys.PAGE_UP)
        self.assert_at("Move 12 of 64")
        self.press(Keys.HOME)
        self.assert_at("Move 1 of 64")
        self.all("nav summary")[0].click()
        self.browser.find_element(By.LINK_TEXT, "A tour").click()
        self.assert_at("Move 12 of 64")

    def test_answer_is_folded_away(self):
        self.open("lesson", "#step-5")
        self.assertFalse(self.shown(".answer").get_property("open"))
        self.shown("summary").send_keys(Keys.SPACE)
        self.assertEqual([row.text.split() for row in self.all("tr")], [list("163"), list("48"), list("725")])
        self.assertEqual([each.text for each in self.all(".clue")], ["1", "6"])
        self.press(Keys.PAGE_UP, Keys.PAGE_DOWN)
        self.assertFalse(self.shown(".answer").get_property("open"))

    def test_race_says_how_it_stands_and_fills_a_large_screen(self):
        self.open("lesson", "#step-4", width=1920, height=1080)
        self.assertEqual(self.shown(".headline").text, "Warnsdorff finishes first")
        self.assertIn("which met its limit", self.shown(".detail").text)
        self.assertEqual([each.text for each in self.all(".decades sup")], list("012345"))
        self.assertGreater(self.all("#step-4 .board")[0].rect["width"], 550)
        self.press(Keys.HOME, Keys.RIGHT)
        self.assertEqual(self.shown(".headline").text, "Racing from a8")

    def test_poster_is_the_whole_page(self):
        for width in (320, 1920):
            self.open("poster", width=width)
            (root,), (picture,) = self.all("html"), self.all("img")
            self.assertEqual(picture.rect, {"x": 0, "y": 0, "width": width, "height": 720})
            self.assertGreater(picture.get_property("naturalWidth"), 0)
            self.assertIn("16, 32, 48", root.value_of_css_property("background-color"))
        self.assertEqual(self.all("h1")[0].aria_role, "heading")
        self.assertEqual([each.get_property("textContent") for each in self.all("h1, p")], [HOSTILE, "For Zoë"])

    def test_long_search_is_exact_where_it_opens_and_says_what_it_skips(self):
        self.open("lesson", "#step-2")
        self.assertRegex(self.shown(".position").text, "^Step 80,000 of")
        self.press(Keys.RIGHT * 100)
        self.assertRegex(self.shown(".position").text, "^Step 80,100 of")
        skipped = int(self.shown(".skip").text.split()[-2].replace(",", ""))
        self.press(Keys.RIGHT)
        self.assertRegex(self.shown(".position").text, f"^Step {80101 + skipped:,} of")

    def test_phone_needs_no_sideways_scrolling(self):
        steps = [("lesson", f"#step-{step}") for step in range(1, 6)]
        for name, fragment in [("race", ""), ("hostile", ""), *steps]:
            self.open(name, fragment, width=320)
            for summary in self.all("section:not([hidden]) summary") + self.all("nav summary"):
                summary.click()
            (root,) = self.all("html")
            self.assertEqual(root.get_property("scrollWidth"), root.get_property("clientWidth"))

    def test_dark_mode(self):
        looks = []
        for scheme, paper in [("light", "255, 255, 255"), ("dark", "36, 36, 36")]:
            self.open("lesson", "#step-3", prefers_color_scheme=scheme)
            self.assertIn(paper, self.all("body")[0].value_of_css_property("background-color"))
            self.assertGreater(self.shown("img").get_property("naturalWidth"), 0)
            looks.append(self.shown("img").get_property("currentSrc"))
        self.assertEqual(len(set(looks)), 2)

    def test_reduced_motion(self):
        for motion, hops in [("no-preference", 1), ("reduce", 0)]:
            self.open("tour", prefers_reduced_motion=motion)
            # Counted as the key is handled, since a hop is soon over.
            self.browser.execute_script(
                "addEventListener('keydown', () => { self.hops = document.getAnimations().length })"
            )
            self.press(Keys.LEFT)
            self.assertEqual(self.browser.execute_script("return self.hops"), hops)

    def test_accessibility_tree(self):
        self.open("lesson", "#step-2")
        tree = self.browser.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
        nodes = [node for node in tree if not node["ignored"]]

        def of_role(role):
            return [node for node in nodes if node["role"]["value"] == role]

        def names(role):
            return {node["name"]["value"] for node in of_role(role)}

        self.assertEqual(
            names("button"),
            {"Previous", "Next", "First Move", "Step Back", "Play", "Step Forward", "Last Move"},
        )
        self.assertEqual(names("slider"), {"Position"})
        self.assertEqual(names("combobox"), {"Speed"})
        self.assertEqual(names("image"), {"The board, 8×8"})
        self.assertEqual(names("heading"), {"A lesson", "A search"})
        (status,) = of_role("status")
        self.assertIn({"name": "live", "value": {"type": "token", "value": "polite"}}, status["properties"])
        self.assertEqual(self.shown("input").get_attribute("aria-valuetext"), self.shown(".position").text)
        self.assertEqual(self.all("html")[0].get_attribute("lang"), "en")

    def test_words_stay_text(self):
        self.open("hostile")
        for selector in ("title", "h1", ".note"):
            self.assertEqual(self.all(selector)[0].get_property("textContent"), HOSTILE)
        self.assertEqual(self.all("img"), [])
        self.press(Keys.HOME)
        self.assert_at("Move 1 of 25")

    def test_policy_forbids_other_files(self):
        self.open("tour")
        directive = self.browser.execute_async_script(
            """addEventListener('securitypolicyviolation', (e) => arguments[0](e.effectiveDirective));
               new Image().src = 'tour.html';"""
        )
        self.assertEqual(directive, "img-src")
        self.browser.get_log("browser")


if __name__ == "__main__":
    unittest.main(verbosity=2)
