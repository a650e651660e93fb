"""Generates one method body: parameters, locals, sums, calls of own methods and returns."""

from opscope.engines.avm2.codegen.bodies import Body
from opscope.engines.avm2.method import MethodListing
from opscope.engines.listing import Instruction, Operand
from opscope.semantics.model import FileModel
from opscope.syntax import ast


def generate_body(model: FileModel, body: Body, compiler: str) -> MethodListing:
    listing = body.empty_listing()
    if body.function is None or body.function.body is None:
        listing.not_modelled.append((body.node, "initialisers are not modelled"))
        return listing
    registers = ["this", *body.scope.names]
    info = listing.method_info
    info.parameter_types = [model.annotated_type(p.annotation).name for p in body.function.parameters]
    info.return_type = model.annotated_type(body.function.result).name

    def emit(node: ast.Node, op: str, *operands: Operand) -> None:
        listing.instructions.append(Instruction(op, list(operands), node))

    def local(node: ast.Node, op: str, name: str) -> None:
        register = registers.index(name)
        emit(node, f"{op}_{register}") if register < 4 else emit(node, op, register)

    def visit(node: ast.Node) -> None:
        if isinstance(node, ast.Name) and node.text in registers:
            local(node, "getlocal", node.text)
        elif isinstance(node, ast.Binary) and node.operator == "+":
            visit(node.left)
            visit(node.right)
            emit(node, "add")
        elif isinstance(node, ast.Call) and isinstance(node.callee, ast.Name):
            name = node.callee.text
            emit(node.callee, "getlocal_0") if compiler == "asc" else emit(
                node.callee, "findpropstrict", name
            )
            for argument in node.arguments:
                visit(argument)
            emit(node, "callproperty", name, len(node.arguments))
        elif isinstance(node, ast.Return) and node.value is not None:
            visit(node.value)
            emit(node, "returnvalue")
        elif isinstance(node, ast.Variable) and node.value is not None and node.name.text in registers:
            visit(node.value)
            if model.annotated_type(node.annotation).builtin == "int":
                emit(node, "convert_i")
            elif node.annotation is not None:
                listing.not_modelled.append((node, "this conversion is not modelled"))
            elif compiler == "asc":
                emit(node, "coerce_a")
            local(node, "setlocal", node.name.text)
        elif isinstance(node, ast.Block | ast.VariableDefinition):
            for child in node.children():
                visit(child)
        else:
            listing.not_modelled.append((node, "this construct is not modelled"))

    emit(body.node, "getlocal_0")
    emit(body.node, "pushscope")
    visit(body.function.body)
    return listing
