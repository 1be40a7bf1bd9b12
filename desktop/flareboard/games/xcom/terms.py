"""The game's fixed words: roles, units, skills, prompts, steps, and the ids of decks and tracks."""

from typing import Literal, get_args

from flareboard.table.wording import counted

Role = Literal["commander", "central-officer", "chief-scientist", "squad-leader"]
ROLES: tuple[Role, ...] = get_args(Role)

UnitType = Literal["soldier", "interceptor", "satellite", "scientist"]
UNIT_ROLES: dict[UnitType, Role] = {
    "interceptor": "commander",
    "satellite": "central-officer",
    "scientist": "chief-scientist",
    "soldier": "squad-leader",
}
Skill = Literal["positioning", "critical", "teamwork", "explosives"]

PromptKind = Literal[
    "new-technology",
    "budget",
    "research-1",
    "research-2",
    "research-3",
    "choose-mission",
    "final-mission-unlocked",
    "crisis",
    "ufos-detected",
    "ufos-descending",
    "enemy-in-base",
    "exalt-marker",
    "deploy-squad",
    "defend-base",
    "deploy-satellites",
    "deploy-interceptors",
    "emergency-funding",
    "closing-window",
]
PROMPT_KINDS: tuple[PromptKind, ...] = get_args(PromptKind)

# Alien prompts are compulsory and wait to be confirmed. The rest stop when their time is up.
ALIEN_PROMPTS: tuple[PromptKind, ...] = (
    "final-mission-unlocked",
    "crisis",
    "ufos-detected",
    "ufos-descending",
    "enemy-in-base",
    "exalt-marker",
)

TaskStage = Literal[
    "research", "orbital-defence", "global-defence", "base-defence", "mission", "final-mission"
]
CardStage = Literal["timed", "audit", "recruit", "crises", TaskStage]
Stage = Literal[CardStage, "report", "refresh", "return"]
STAGES: tuple[Stage, ...] = get_args(Stage)  # The timed phase, then the twelve steps of resolution.
FIGHTS: tuple[TaskStage, ...] = ("base-defence", "mission", "final-mission")
STAGE_NAMES: dict[Stage, str] = {
    "timed": "Timed phase",
    "audit": "Audit",
    "recruit": "Recruit and build",
    "crises": "Crises",
    "research": "Research",
    "orbital-defence": "Orbital defence",
    "global-defence": "Global defence",
    "base-defence": "Base defence",
    "mission": "Mission",
    "final-mission": "Final mission",
    "report": "Report",
    "refresh": "Refresh",
    "return": "Return",
}

# Decks
ASSETS = "assets"
TECHS = "techs"
CRISES = "crises"
ENEMIES = "enemies"
MISSIONS = "missions"
DESTRUCTION = "destruction"
EXALT = "exalt"

# Tracks
THREAT = "threat"
BASE_DAMAGE = "base-damage"
CREDITS = "credits"
FUND = "emergency-fund"
COUNTDOWN = "countdown"

# Pieces that are not units
UFO = "ufo"
EXALT_MARKER = "exalt-marker"
MELD = "meld"

# Places for cards, beside the four roles and the task spaces
TECH_HAND = "tech-hand"
SALVAGE = "salvage"
CRISIS_POOL = "crisis-pool"
ON_OFFER = "on-offer"

# Conditions
EXHAUSTED = "exhausted"
ELITE = "elite"

# Dice
XCOM_DIE = "xcom"
ALIEN_DIE = "alien"
DANGEROUS_DIE = "dangerous"
SUCCESS = "success"


def successes(number: int) -> str:
    return counted(number, "success", "successes")
