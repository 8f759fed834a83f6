"""How to get to the review of a round."""

from game.desktop.replay.review_scene import open_review
from tests.game.review.replays import hung_leader


def finished(driver):
    driver.until(lambda: driver.scene.review.done)
    driver.wait(0.6)


def blundered(gangs):
    def walk(hand, people):
        open_review(hand.driver.app, hung_leader(gangs, names=people), 0)
        finished(hand.driver)

    return walk


SCREENS = {
    "review": ("ReviewScene", blundered(2)),
    "review-four": ("ReviewScene", blundered(4)),
}
