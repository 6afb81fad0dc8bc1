from .config import targeted as targeted
from .converted import from_converted as from_converted
from .model import SensitivePi0Config as SensitivePi0Config
from .prompts import TranslatePrompts as TranslatePrompts
from .weights import step_weights as step_weights
