"""Dating a record by its rules, and finding the changes of rules that would allow a move or give a written score."""

from domino_history.records.identify.trials import Change, finish
from domino_history.records.identify.verdicts import Identification, Rejection, identify, identifying

__all__ = ["Change", "Identification", "Rejection", "finish", "identify", "identifying"]
