#pragma once

#include "model/presets.h"

#include <QTimer>
#include <QWidget>

class QListWidget;

namespace sfumato {

class Miniatures;
class OwnPresets;
struct Shell;

/// Shows what each preset would make of the current picture, and applies the one that is activated.
class PresetsPanel : public QWidget {
    Q_OBJECT
public:
    explicit PresetsPanel(Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    void reload(const QString& nameToSelect);
    void requestThumbnails();
    void showThumbnail(const QString& path, const QImage& image, const QString& failure);
    void enableActions();
    [[nodiscard]] std::optional<Preset> selected() const;

    Shell& m_shell;
    QListWidget* m_list;
    OwnPresets* m_own;
    Miniatures* m_miniatures;
    QList<Preset> m_presets; ///< One for each row.
    QAction* m_apply;
    QAction* m_export;
    QAction* m_delete;
    QTimer m_settled;
};

void installPresets(Shell& shell);

} // namespace sfumato
