"""The options of `solrace serve`. Each is also a SOLRACE_* variable."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, IPvAnyNetwork, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Port = Annotated[int, Field(ge=0, le=65535)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SOLRACE_", env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: Port = 8765
    lan: bool = False
    redis: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("solrace"))
    no_rate_limits: bool = False
    origins: Annotated[list[str], NoDecode, BeforeValidator(_split)] = []
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, BeforeValidator(_split)] = []
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_format: Literal["auto", "text", "json"] = "auto"
    replay_days: float = Field(30, gt=0, le=36500)
    idle_minutes: float = Field(120, gt=0, le=1440)
    drain_seconds: float = Field(2, ge=0, le=3600)
    deal_stock: int = Field(16, ge=0)
