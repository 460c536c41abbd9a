"""The operator's settings, from the environment or `.env`."""

import hmac
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import SplitResult, parse_qs, unquote, urlsplit
from urllib.request import getproxies_environment, proxy_bypass_environment  # type: ignore[attr-defined]

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

PREFIX = "REDHOOK_"
ENV_FILE = Path(".env")
TELEGRAM_API = "https://api.telegram.org"
TELEGRAM_WEBHOOK_PORTS = (443, 80, 88, 8443)
OWN_PATHS = ("/healthz", "/readyz", "/metrics")
PROXY_SCHEMES = ("http", "https", "socks5", "socks5h")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    bot_token: SecretStr | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    host: Annotated[str, Field(pattern=r"^[\w.:%-]+$")] = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8080
    redis_url: SecretStr | None = None
    data_dir: Path = Field(default_factory=lambda: user_data_path("redhook", appauthor=False))
    api_url: str = TELEGRAM_API
    pacing: bool = True
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    proxy: SecretStr | None = None
    allowed_users: Annotated[frozenset[int], NoDecode] = frozenset()

    @property
    def token(self) -> str:
        if self.bot_token is None:
            raise LookupError("no bot token is set")
        return self.bot_token.get_secret_value()

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def secret(self) -> str:
        """The webhook's secret. A derived one is the same on every worker and does not reveal the token."""
        if self.webhook_secret is not None:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.encode(), b"redhook webhook secret", "sha256").hexdigest()

    @property
    def webhook_path(self) -> str:
        return urlsplit(self.webhook_url or "").path or "/"

    @property
    def redis(self) -> str | None:
        """The Redis URL in the clear, as `open_redis` takes it."""
        return self.redis_url.get_secret_value() if self.redis_url else None

    @property
    def proxy_url(self) -> str | None:
        """The proxy for every call to the Bot API: our own setting, or else the system's."""
        return self.proxy.get_secret_value() if self.proxy else _system_proxy(self.api_url)

    def secrets(self) -> set[str]:
        """Every string that must never be shown."""
        found: set[str] = set()
        if self.bot_token:
            found |= {self.token, self.token.partition(":")[2]}
        if self.bot_token or self.webhook_secret:
            found.add(self.secret)
        for url in (self.redis, self.api_url, self.webhook_url, self.proxy_url):
            parts = urlsplit(url or "")
            password = parts.password or ""
            found |= {password, unquote(password), *parse_qs(parts.query).get("password", [])}
        return found - {""}

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Pasted values often carry a space or a carriage return. A blank one counts as unset."""
        trimmed = {name: value.strip() if isinstance(value, str) else value for name, value in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        _require(token is None or re.fullmatch(r"[0-9]{1,19}:[A-Za-z0-9_-]+", token.get_secret_value()))
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr | None) -> SecretStr | None:
        _require(secret is None or re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()))
        return secret

    @field_validator("webhook_url")
    @classmethod
    def _check_webhook(cls, url: str | None) -> str | None:
        if url is not None and _web_address(url).path in OWN_PATHS:
            raise PydanticCustomError("webhook-path", "the webhook's path is already in use")
        return url

    @field_validator("api_url")
    @classmethod
    def _check_api(cls, url: str) -> str:
        _require(not _web_address(url).query)
        return url.rstrip("/")

    @field_validator("redis_url")
    @classmethod
    def _check_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        text = url.get_secret_value()
        parts = urlsplit(text)
        # An unescaped /, ? or # in the password would pass a piece of it off as the host.
        _require("#" not in text and "@" not in parts.query)
        if text.startswith("unix://"):
            _require(parts.path and not parts.hostname)
        else:
            _require(text.startswith(("redis://", "rediss://")) and parts.hostname and parts.port != 0)
            _require(re.fullmatch(r"/?[0-9]*", parts.path))
        return url

    @field_validator("proxy")
    @classmethod
    def _check_proxy(cls, url: SecretStr | None) -> SecretStr | None:
        _require(url is None or _is_proxy(url.get_secret_value()))
        return url

    @field_validator("allowed_users", mode="before")
    @classmethod
    def _read_ids(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        # A list with no id in it must not open the bot to everyone.
        words = re.findall(r"[^\s,;\[\]]+", ids)
        _require(words and all(re.fullmatch("[1-9][0-9]{0,18}", word) for word in words))
        return words

    @field_validator("data_dir")
    @classmethod
    def _anchor(cls, folder: Path) -> Path:
        try:
            return folder.expanduser().absolute()
        except RuntimeError:
            raise ValueError("no such user") from None

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> str:
        return str(level).upper()

    @model_validator(mode="after")
    def _check_webhook_suits_telegram(self) -> Self:
        if self.webhook_url and self.api_url == TELEGRAM_API:
            parts = urlsplit(self.webhook_url)
            if parts.scheme != "https" or (parts.port or 443) not in TELEGRAM_WEBHOOK_PORTS:
                raise PydanticCustomError("webhook-https", "Telegram calls only HTTPS, on four ports")
        return self

    @model_validator(mode="after")
    def _check_system_proxy(self) -> Self:
        if self.proxy_url and not _is_proxy(self.proxy_url):
            raise PydanticCustomError("system-proxy", "HTTPS_PROXY is malformed")
        return self


def _system_proxy(api_url: str) -> str | None:
    """`HTTPS_PROXY`, unless the server is on this machine or `NO_PROXY` names it."""
    proxies, host = getproxies_environment(), urlsplit(api_url).hostname or ""
    url = proxies.get("https", "").strip()
    if not url or _is_loopback(host) or proxy_bypass_environment(host, proxies):
        return None
    return url if "://" in url else f"http://{url}"


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"


def _is_proxy(url: str) -> bool:
    try:
        parts = urlsplit(url)
        addressed = parts.scheme in PROXY_SCHEMES and parts.hostname and parts.port != 0
        (parts.hostname or "").encode("idna")
    except ValueError:
        return False
    if not _is_sendable(unquote(parts.username or ""), unquote(parts.password or "")):
        return False
    # An unescaped /, ? or # in the password would pass a piece of it off as the host.
    return bool(addressed) and parts.path in ("", "/") and not re.search(r"[\s?#]", url)


def _is_sendable(user: str, password: str) -> bool:
    """HTTP ends the name at a colon, SOCKS5 counts each in one byte, and neither names an encoding."""
    return ":" not in user and all(each.isascii() and len(each) < 256 for each in (user, password))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("malformed")


def _web_address(url: str) -> SplitResult:
    parts = urlsplit(url)
    _require(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0)
    _require(not re.search(r"[\s{}#]", url))
    return parts
