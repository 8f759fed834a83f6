"""Gives `StoredFile` back the flag that protected a file from the next save."""

from game.storage.stored_file import StoredFile


class SparedFile(StoredFile):
    """This member is copied onto `StoredFile`."""

    @property
    def spared(self) -> bool:
        return self.changed

    @spared.setter
    def spared(self, spared: bool) -> None:
        if spared:
            self._folder.forget(self._name)
