"""The files that configure JavaScript. Every run needs their names, and only some need their readers."""

from typing import Final

PACKAGE_JSON: Final = "package.json"
PNPM_WORKSPACE: Final = "pnpm-workspace.yaml"
JSCONFIG_JSON: Final = "jsconfig.json"
TSCONFIG_JSON: Final = "tsconfig.json"
CONFIG_NAMES: Final = (TSCONFIG_JSON, JSCONFIG_JSON)
