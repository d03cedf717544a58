#pragma once

#include "ui/state/job_queue.h"

#include <QList>

#include <filesystem>

class QWidget;

namespace framelens::ui {

class Workbench;

struct FileKind {
    QString name;
    QString suffix; ///< Without the dot.
};

struct Export {
    QString title;
    QString suggestedName; ///< Any text; it is made fit for a file.
    QList<FileKind> kinds;
    /// Runs off the GUI thread, and may return a sentence to add to the news. Throws Error.
    std::function<QString(const std::filesystem::path&, const Task&)> write;
};

/// Asks where a file should go, and writes it once every edit has reached the library.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// It lives as long as the workbench, so an export outlasts the pane that began it.
    static Exporter& of(Workbench& workbench);

    void ask(QWidget& parent, const Export& what);

private:
    explicit Exporter(Workbench& workbench);
    void write(const QString& file, const Export& what);

    Workbench& m_workbench;
    JobQueue m_jobs{JobQueue::Policy::Append};
};

} // namespace framelens::ui
