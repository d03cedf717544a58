#pragma once

#include "framelens/importers/column_mapping.h"

#include <QObject>

namespace framelens::ui {

class LibraryState;

/// Has the user asked about the tables that an import did not recognise, one after another.
class TableOffers : public QObject {
    Q_OBJECT

public:
    using Tables = std::vector<importers::UnknownTable>;
    using Answer = std::function<void(bool isMapped)>;
    /// Calls the answer once, after any mapping has been remembered.
    using Asker = std::function<void(const importers::UnknownTable&, Answer)>;

    /// It lives as long as `library`.
    static TableOffers& of(LibraryState& library);

    void setAsker(Asker asker) { m_asker = std::move(asker); }

    /// `done` hears whether any table was mapped, and so whether to import again. That import does
    /// not ask about the tables that were skipped.
    void offer(Tables tables, const Answer& done);

private:
    using QObject::QObject;
    void askNext(Tables tables, bool anyMapped, const Answer& done);

    Asker m_asker;
    std::vector<std::vector<std::string>> m_skipped; ///< Their headers.
};

} // namespace framelens::ui
