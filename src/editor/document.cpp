#include "editor/document.h"

#include "core/limits.h"
#include "editor/change_name.h"

#include <QFileInfo>

namespace sfumato {
namespace {

int nearestStep(const Stack& stack, int index)
{
    return std::min(std::max(index, 0), static_cast<int>(stack.size()) - 1);
}

} // namespace

Gesture newGesture()
{
    static quint64 last = 0;
    return Gesture{++last};
}

/// The one undo command. It holds two recipes, which share all the storage that the edit left alone.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Recipe after, Edit how)
        : m_document(document), m_before(document.m_recipe), m_after(std::move(after)), m_how(std::move(how)),
          m_selectedBefore(document.m_selected)
    {
        rename();
    }

    void undo() override { m_document.restore(m_before, m_selectedBefore); }
    void redo() override { m_document.restore(m_after, m_how.select.value_or(m_selectedBefore)); }
    [[nodiscard]] int id() const override { return m_how.gesture == Gesture::None ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Swap&>(*command);
        if (next.m_how.gesture != m_how.gesture)
            return false;
        m_after = next.m_after;
        m_how.select = m_document.m_selected;
        rename();
        setObsolete(m_before == m_after);
        return true;
    }

private:
    /// QUndoCommand shows what follows a line break in menus, where an ampersand would mark a shortcut.
    void rename()
    {
        const QString name = (m_how.name.isEmpty() ? changeName(m_before, m_after) : m_how.name).simplified();
        setText(name + '\n' + QString(name).replace('&', "&&"));
    }

    Document& m_document;
    Recipe m_before;
    Recipe m_after;
    Edit m_how;
    int m_selectedBefore;
};

Document::Document(Project project)
    : m_source(std::move(project.source)), m_recipe(std::move(project.recipe)), m_projectPath(std::move(project.path)),
      m_selected(static_cast<int>(m_recipe.stack.size()) - 1)
{
    if (!m_projectPath.isEmpty() || !m_source.path.isEmpty())
        m_saved = m_recipe;
}

Document::~Document() = default;

void Document::edit(const Recipe& recipe, const Edit& how)
{
    if (recipe.stack.size() > maxSteps)
        throw Error(tr("A stack can hold at most %1 steps.").arg(maxSteps));
    if (recipe != m_recipe)
        m_history.push(new Swap(*this, recipe, how));
}

void Document::editStep(int index, const Step& step, const Edit& how)
{
    Recipe changed = m_recipe;
    changed.stack[index] = step;
    edit(changed, how);
}

void Document::addStep(const Step& step, Edit how)
{
    Recipe longer = m_recipe;
    how.select = static_cast<int>(longer.stack.size());
    longer.stack.append(step);
    edit(longer, how);
}

const Step* Document::selectedStep() const
{
    return m_selected < 0 ? nullptr : &m_recipe.stack.at(m_selected);
}

void Document::select(int index)
{
    const int nearest = nearestStep(m_recipe.stack, index);
    if (std::exchange(m_selected, nearest) != nearest)
        emit selectionChanged();
}

QString Document::title() const
{
    return m_projectPath.isEmpty() ? m_source.name : QFileInfo(m_projectPath).fileName();
}

void Document::setProjectPath(const QString& path)
{
    m_projectPath = path;
    emit statusChanged();
}

void Document::markSaved(const std::optional<Recipe>& recipe)
{
    m_saved = recipe;
    emit statusChanged();
}

void Document::restore(const Recipe& recipe, int selected)
{
    const bool wasModified = isModified();
    const int wasSelected = m_selected;
    m_recipe = recipe;
    m_selected = nearestStep(recipe.stack, selected);
    emit recipeChanged();
    if (m_selected != wasSelected)
        emit selectionChanged();
    if (isModified() != wasModified)
        emit statusChanged();
}

} // namespace sfumato
