#include "ui/tools/mask/redact_tool.h"

#include "model/checks.h"
#include "ui/tools/option_row.h"

namespace sfumato {

RedactTool::RedactTool(const MaskParts& parts) : ShapeTool(parts, ShapeKind::Rect)
{
    const auto stopEditing = [this] { m_editing = false; };
    connect(&m_canvas, &Canvas::toolChanged, this, stopEditing);
    connect(&m_editor.workspace(), &Workspace::currentChanged, this, stopEditing);
}

bool RedactTool::press(const PointerEvent& event)
{
    Document& document = *m_editor.workspace().current();
    if (const int index = redactionIndex(); index != document.selectedIndex()) {
        m_editing = false;
        if (index < document.recipe().stack.size())
            document.select(index);
    }
    // Alt would subtract, and uncover what the drag was meant to hide.
    PointerEvent plain = event;
    plain.modifiers.setFlag(Qt::AltModifier, false);
    return ShapeTool::press(plain);
}

QList<QWidget*> RedactTool::makeOptions()
{
    return {optionHint(tr("Drag over each secret, then copy or export. Click a box to change it."))};
}

MaskChange RedactTool::beginDrawing()
{
    m_editing = false;
    return {*m_editor.workspace().current(), redactionIndex(), Step::of(filterNamed("redact")), tr("Redact")};
}

int RedactTool::redactionIndex() const
{
    const Document& document = *m_editor.workspace().current();
    const Stack& stack = document.recipe().stack;
    int found = int(stack.size());
    for (int i = 0; i < stack.size() && found != document.selectedIndex(); ++i) {
        if (stack[i].filter->redacts && stack[i].enabled)
            found = i;
    }
    return found;
}

} // namespace sfumato
