#include "ui/tools/mask/mask_panel.h"

#include "core/text.h"
#include "editor/change_name.h"
#include "model/checks.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/forms/parameter_form.h"
#include "ui/tools/mask/shape_geometry.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace sfumato {
namespace {

constexpr int shapeRowHeight = 26;

bool hasDrawnBox(ShapeKind kind)
{
    return kind == ShapeKind::Lasso || kind == ShapeKind::Brush;
}

/// The common rows first. What is drawn by hand has no position of its own, and shows that of its bounds.
ParameterTable panelRows(ShapeKind kind)
{
    ParameterTable rows = Shape::of(kind).type().parameters;
    std::ranges::rotate(rows, std::ranges::find(rows, "feather", &Parameter::name));
    if (hasDrawnBox(kind)) {
        for (const auto* name : {"x", "y", "width", "height"})
            rows.push_back(parameterNamed(Shape::of(ShapeKind::Rect).type().parameters, name, {}));
    }
    return rows;
}

Arguments panelArguments(const Shape& shape)
{
    if (!hasDrawnBox(shape.kind))
        return shape.arguments;
    Arguments shown = withBox(Shape::of(ShapeKind::Rect), boxOf(shape).value_or(ShapeBox())).arguments;
    for (const Parameter& row : shape.type().parameters)
        shown.set(row.name, shape.arguments.value(row.name));
    return shown;
}

QString shapeLabel(const Shape& shape)
{
    QStringList parts{shape.type().title};
    if (shape.arguments.toggle("invert"))
        parts << Text::tr("inverted");
    if (shape.arguments.choice("op") != "add")
        parts << displayText(parameterNamed(shape.type().parameters, "op", {}), shape.arguments.value("op")).toLower();
    return parts.join(" · ");
}

} // namespace

MaskPanel::MaskPanel(MaskEditor& editor, const QList<QAction*>& additions, const QList<QAction*>& edits)
    : m_editor(editor), m_emptyHint(hintLabel(tr("The filter acts on the whole picture. Add a shape to limit it."))),
      m_list(new QListWidget)
{
    QLabel* heading = plainLabel(tr("Mask"));
    heading->setProperty("role", "heading");
    QToolButton* add = iconButton("add", tr("Add to the mask"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    add->menu()->addActions(additions);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    buttons->addWidget(heading, 1);
    buttons->addWidget(add);
    for (QAction* action : edits) {
        QToolButton* button = iconButton({}, action->iconText());
        button->setDefaultAction(action);
        buttons->addWidget(button);
    }

    m_list->setAccessibleName(tr("Shapes of the mask"));
    m_list->setProperty("role", "rows");
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions(edits);
    auto* rule = new QFrame;
    rule->setProperty("role", "rule");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(rule);
    column->addLayout(buttons);
    column->addWidget(m_emptyHint);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        m_editor.selectShape(row);
        emit shapePicked();
    });
    connect(m_list, &QListWidget::clicked, this, &MaskPanel::shapePicked);
    connect(&editor, &MaskEditor::changed, this, &MaskPanel::refresh);
    refresh();
}

void MaskPanel::refresh()
{
    const QList<Shape> shapes = m_editor.mask().shapes;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > shapes.size())
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < shapes.size(); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(shapeLabel(shapes[row]));
        item->setSizeHint({0, shapeRowHeight});
    }
    m_list->setCurrentRow(m_editor.shapeIndex(), QItemSelectionModel::ClearAndSelect);
    constexpr int mostRows = 4;
    m_list->setFixedHeight(shapeRowHeight * std::min(m_list->count(), mostRows));
    m_list->setVisible(!shapes.isEmpty());
    const Step* step = m_editor.workspace().selectedStep();
    m_emptyHint->setVisible(shapes.isEmpty() && step && !step->filter->redacts);

    const std::optional<Shape> shape = m_editor.shape();
    if (shape)
        formFor(shape->kind).setArguments(panelArguments(*shape));
    for (const auto& [kind, form] : m_forms)
        form->setVisible(shape && shape->kind == kind);
}

ParameterForm& MaskPanel::formFor(ShapeKind kind)
{
    ParameterForm*& form = m_forms[kind];
    if (!form) {
        form = new ParameterForm(panelRows(kind));
        layout()->addWidget(form);
        connect(form, &ParameterForm::edited, this,
                [this, kind](const Arguments& shown, Gesture gesture) { editShape(kind, shown, gesture); });
    }
    return *form;
}

void MaskPanel::editShape(ShapeKind kind, const Arguments& shown, Gesture gesture)
{
    // A half-typed number is committed as its field is hidden, when another shape is already selected.
    std::optional<Shape> shape = m_editor.shape();
    if (!shape || shape->kind != kind)
        return;
    const ParameterTable rows = panelRows(kind);
    const Arguments before = panelArguments(*shape);
    const auto edited = std::ranges::find_if(
        rows, [&](const Parameter& row) { return shown.value(row.name) != before.value(row.name); });
    if (edited == rows.end())
        return;
    if (std::ranges::count(shape->type().parameters, edited->name, &Parameter::name) == 0)
        shape = withBox(*shape, boxOf({ShapeKind::Rect, shown}).value_or(ShapeBox()));
    else
        shape->arguments.set(edited->name, shown.value(edited->name));

    if (kind == ShapeKind::Gradient && gradientLine(*shape).isNull()) {
        refresh();
        return;
    }
    m_editor.change(tr("Mask: %1 %2").arg(shape->type().title.toLower(), edited->label.toLower()), gesture)
        .applyShape(m_editor.shapeIndex(), *shape);
    emit shapePicked();
}

} // namespace sfumato
