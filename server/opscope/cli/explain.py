"""`opscope explain`: the code that a compiler emits for each file."""

from opscope.cli import console
from opscope.cli.batch import Batch
from opscope.cli.explanation import Explanation
from opscope.cli.formats import explain_json, explain_text
from opscope.engines.avm2.generate import generate_file
from opscope.project.errors import ProjectError
from opscope.project.paths import reporting_os_errors


def run_explain(batch: Batch, target: str | None, optimize: bool, format_name: str) -> None:
    screen = console.standard_screen()

    def explain(path: str) -> Explanation | None:
        analysis = batch.workspace.analysis(path)
        with reporting_os_errors():
            if path not in batch.named_files and analysis.is_fragment(path):
                return None
            model = analysis.model(path)
        compiler = target or analysis.project.target
        sources = {tree.source.path: tree.source for tree in model.unit.trees}
        try:
            functions = generate_file(model, compiler, optimize)
        except NotImplementedError as error:
            raise ProjectError(None, str(error)) from error
        if path != model.unit.path:
            functions = [f for f in functions if any(step.node.path == path for step in f.instructions)]
        return Explanation(path, compiler, functions, sources, bool(model.unit.syntax_problems))

    # Each file is rendered at once, so that a failure costs only that file and no listing is kept.
    def render(path: str) -> str | None:
        explanation = explain(path)
        if explanation is None:
            return None
        if format_name == "json":
            return explain_json.render_file(explanation)
        return explain_text.render_file(explanation, screen)

    files = [text for text in batch.run("Explaining", render).values() if text is not None]
    if not files and not batch.crashed:
        console.note("No ActionScript files to explain.")
    console.write(explain_json.join(files) if format_name == "json" else "\n".join(files))
