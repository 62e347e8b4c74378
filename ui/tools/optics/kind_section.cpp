#include "ui/tools/optics/kind_section.h"

#include "core/phrases.h"
#include "editor/effects/blur_kinds.h"
#include "ui/common/icons.h"
#include "ui/common/messages.h"
#include "ui/forms/wheel_guard.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace sfumato {
namespace {

constexpr int lookSide = 24;

} // namespace

KindSection::KindSection(Workspace& workspace)
    : m_workspace(workspace), m_drawing(workspace.tasks(), TaskLane::Order::InTurn), m_kinds(new QComboBox),
      m_looks(new QHBoxLayout)
{
    m_kinds->setObjectName("kind");
    m_kinds->setAccessibleName(tr("Kind"));
    m_kinds->setToolTip(tr("Changes to another kind of blur, and keeps the mask"));
    for (const Filter* kind : blurKinds())
        m_kinds->addItem(kind->title);
    ignoreWheelUnlessFocused(*m_kinds);
    QLabel* label = plainLabel(m_kinds->accessibleName());
    label->setBuddy(m_kinds);
    auto* row = new QHBoxLayout;
    row->addWidget(label, 1);
    row->addWidget(m_kinds);
    m_looks->setSpacing(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addLayout(m_looks);

    connect(m_kinds, &QComboBox::currentIndexChanged, this, [this](int index) {
        Document& document = *m_workspace.current();
        const Filter& kind = *blurKinds()[index];
        document.editStep(document.selectedStep()->id,
                          [&](Step& step) { step = asKind(step, kind, document.source().picture.size()); },
                          {tr("Change to %1").arg(kind.title)});
    });
    connect(&workspace, &Workspace::changed, this, &KindSection::refresh);
    refresh();
}

void KindSection::refresh()
{
    const Step* step = m_workspace.selectedStep();
    const auto kind = step ? int(blurKinds().indexOf(step->filter)) : -1;
    setVisible(kind >= 0);
    if (kind < 0)
        return;
    const QSignalBlocker quiet(m_kinds);
    m_kinds->setCurrentIndex(kind);
    const Filter& filter = *step->filter;
    if (!filter.looks.empty() && m_offered != &filter)
        offerLooks(filter);
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(m_offered == &filter);
        m_buttons[index]->setChecked(withValuesOf(step->arguments, m_offered->looks[index]) == step->arguments);
    }
}

void KindSection::offerLooks(const Filter& filter)
{
    m_offered = &filter;
    m_drawing.cancel();
    qDeleteAll(std::exchange(m_buttons, {}));
    for (const FilterLook& look : filter.looks) {
        QToolButton* button = m_buttons.emplace_back(iconButton({}, look.title));
        button->setObjectName(look.title);
        button->setCheckable(true);
        button->setIconSize({lookSide, lookSide});
        m_looks->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, &filter, &look] {
            m_workspace.current()->editStep(m_workspace.selectedStep()->id,
                                            [&](Step& step) { step.arguments = withValuesOf(step.arguments, look); },
                                            {tr("%1: %2").arg(filter.title, midSentence(look.title))});
            refresh();
        });
        const auto draw = [&engine = m_workspace.renders().engine(), &filter, &look](const Progress& progress) {
            return lookPicture(engine, filter, look, progress);
        };
        m_drawing.start(
            taskFor({}, draw, [button](const QImage& picture) { button->setIcon(QPixmap::fromImage(picture)); }));
    }
}

} // namespace sfumato
