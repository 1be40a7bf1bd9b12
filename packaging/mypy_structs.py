"""A mypy plugin that checks `replace` on msgspec Structs.

mypy takes a Struct for a dataclass, so it passes `dataclasses.replace` on one, which fails when it runs.
It also passes any field and value that is given to `msgspec.structs.replace`.
"""

from collections.abc import Callable

from mypy.nodes import ARG_STAR2, CallExpr
from mypy.plugin import FunctionContext, FunctionSigContext, Plugin
from mypy.plugins.dataclasses import replace_function_sig_callback
from mypy.types import FunctionLike, Instance, Type, get_proper_type


class StructPlugin(Plugin):
    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], Type] | None:
        return _refuse_a_struct if fullname == "dataclasses.replace" else None

    def get_function_signature_hook(
        self, fullname: str
    ) -> Callable[[FunctionSigContext], FunctionLike] | None:
        return _fields_as_arguments if fullname == "msgspec.structs.replace" else None


def _refuse_a_struct(call: FunctionContext) -> Type:
    result = get_proper_type(call.default_return_type)
    if isinstance(result, Instance) and result.type.has_base("msgspec.Struct"):
        call.api.fail("This is a Struct: use msgspec.structs.replace", call.context)
    return result


def _fields_as_arguments(call: FunctionSigContext) -> FunctionLike:
    """As mypy does for a dataclass, unless the fields are only named at run time."""
    if isinstance(call.context, CallExpr) and ARG_STAR2 in call.context.arg_kinds:
        return call.default_signature
    return replace_function_sig_callback(call)


def plugin(version: str) -> type[Plugin]:
    return StructPlugin
