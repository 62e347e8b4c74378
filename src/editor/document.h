#pragma once

#include "io/project.h"

#include <QUndoStack>

namespace sfumato {

/// Identifies one drag or stroke. Edits in a row that carry the same gesture become one history entry.
enum class Gesture : quint64 { None = 0 };
Gesture newGesture();

/// How a change enters the history.
struct Edit {
    QString name; ///< If empty, it is derived from the change, as in "Blur: sigma 4 → 12". A gesture keeps its first.
    Gesture gesture = Gesture::None;
    std::optional<int> select; ///< The step that is selected afterwards.
};

/// An untouched source, the recipe applied to it, and the history of that recipe. Lives on the GUI thread; other
/// threads get copies of `source()` and `recipe()`.
class Document : public QObject {
    Q_OBJECT
public:
    /// A project with neither a path nor a source file, such as a pasted picture, starts out unsaved.
    explicit Document(Project project);
    ~Document() override;

    [[nodiscard]] const Source& source() const { return m_source; }
    [[nodiscard]] const Recipe& recipe() const { return m_recipe; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// The only way to change the recipe. A change that changes nothing leaves no entry. Throws an Error, and changes
    /// nothing, if there would be too many steps.
    void edit(const Recipe& recipe, const Edit& how = {});
    void editStep(int index, const Step& step, const Edit& how = {});
    /// Appends the step and selects it.
    void addStep(const Step& step, Edit how = {});

    /// -1 exactly when the stack is empty. Undo and redo select the step that they change.
    [[nodiscard]] int selectedIndex() const { return m_selected; }
    /// Null if the stack is empty; valid until the next change.
    [[nodiscard]] const Step* selectedStep() const;
    void select(int index);

    /// The file name of the project, or else of the source.
    [[nodiscard]] QString title() const;
    /// Empty until the document has been saved as a project.
    [[nodiscard]] QString projectPath() const { return m_projectPath; }
    void setProjectPath(const QString& path);

    [[nodiscard]] bool isModified() const { return m_saved != m_recipe; }
    /// Takes the recipe that was written, since editing goes on during a save. Without one, the document counts as
    /// unsaved whatever is undone.
    void markSaved(const std::optional<Recipe>& recipe);

signals:
    void recipeChanged();
    /// Follows recipeChanged() if one edit changes both.
    void selectionChanged();
    /// The title or isModified() changed.
    void statusChanged();

private:
    class Swap;
    void restore(const Recipe& recipe, int selected);

    Source m_source;
    Recipe m_recipe;
    std::optional<Recipe> m_saved;
    QString m_projectPath;
    int m_selected;
    QUndoStack m_history;
};

} // namespace sfumato
