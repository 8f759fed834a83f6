"""What one person has done, in a round or over several."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Feats:
    """One person's numbers. A backer has some too, though they played no round."""

    name: str
    badge: int | None = None
    bot: str | None = None
    rounds: int = 0  # that they played
    wins: int = 0
    backer_points: int = 0
    captures: int = 0
    traps_sprung: int = 0  # their own traps, by an enemy
    homes_grown: int = 0
    comebacks: int = 0  # wins after losing a leader
    biggest_web: int = 0
    ambush: int = 0  # the most captures that they made from hiding in one turn
    ambushed_leaders: int = 0  # how many of those were leaders
    run: int = 0  # the wins in a row that they are on
    longest_run: int = 0
    given_web: int = 0  # the web that they began with, in the round of their biggest
    silhouette: int | None = None

    @property
    def earned_web(self) -> int:
        """This is their biggest web, if they made it bigger than the one that they were given."""
        return self.biggest_web if self.biggest_web > self.given_web else 0

    @property
    def best_ambush(self) -> tuple[int, int]:
        """This ranks ambushes: leaders count first, and then all who were caught."""
        return self.ambushed_leaders, self.ambush

    def followed_by(self, later: "Feats") -> "Feats":
        """Add what the same person did in one later round."""
        run = self.run + later.run if later.run else 0
        leaders, ambush = max(self.best_ambush, later.best_ambush)
        webbed = max(self, later, key=lambda it: (it.biggest_web, -it.given_web))
        return replace(
            later,
            badge=self.badge if later.badge is None else later.badge,
            rounds=self.rounds + later.rounds,
            wins=self.wins + later.wins,
            backer_points=self.backer_points + later.backer_points,
            captures=self.captures + later.captures,
            traps_sprung=self.traps_sprung + later.traps_sprung,
            homes_grown=self.homes_grown + later.homes_grown,
            comebacks=self.comebacks + later.comebacks,
            biggest_web=webbed.biggest_web,
            given_web=webbed.given_web,
            ambush=ambush,
            ambushed_leaders=leaders,
            run=run,
            longest_run=max(self.longest_run, later.longest_run, run),
        )
