#pragma once

#include "recipe/presets.h"
#include "ui/presets/stack_sharing.h"

#include <QTimer>
#include <QWidget>

class QListWidget;

namespace sfumato {

class Miniatures;
class OwnPresets;

/// Shows what each preset would make of the current picture, and applies the one that is activated.
class PresetsPanel : public QWidget {
    Q_OBJECT
public:
    /// It adds its commands.
    PresetsPanel(Commands& commands, Workspace& workspace, const Announcer& announcer, StackSharing& sharing);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons(Commands& commands);
    void reload(const QString& nameToSelect);
    void requestThumbnails();
    void showThumbnail(const QString& path, const QImage& image, const QString& failure);
    void enableActions();
    [[nodiscard]] std::optional<Preset> selected() const;

    Workspace& m_workspace;
    StackSharing& m_sharing;
    QListWidget* m_list;
    OwnPresets* m_own;
    Miniatures* m_miniatures;
    QList<Preset> m_presets; ///< One for each row.
    QAction* m_apply;
    QAction* m_export;
    QAction* m_delete;
    QTimer m_settled;
};

void installPresets(Commands& commands, Workspace& workspace, Exits& exits, const Announcer& announcer, Opener& opener);

} // namespace sfumato
