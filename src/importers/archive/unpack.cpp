#include "framelens/core/text.h"
#include "src/importers/archive/archive.h"
#include "src/importers/archive/archive_reader.h"
#include "src/importers/archive/member_path.h"
#include "src/importers/text/encoding.h"

#include <fstream>

namespace framelens::importers {

namespace fs = std::filesystem;

namespace {

/// Nine tenths of the free space, so that unpacking never fills the disk.
std::uint64_t roomIn(const fs::path& folder) {
    std::error_code ignored;
    return fs::space(folder, ignored).available / 10 * 9;
}

class Unpacker {
public:
    Unpacker(const fs::path& archive, const fs::path& place, Allowance& allowance, const Task& task)
        : m_faults(archive),
          m_reader(m_faults, task),
          m_place(place),
          m_allowance(allowance),
          m_task(task),
          m_room(roomIn(place.parent_path())) {}

    std::vector<Problem> run() {
        survey();
        while (const std::optional<Member> member = m_reader.next()) {
            admit(*member, m_allowance);
            if (m_reader.isOneFile()) {
                write(m_place);
                return {};
            }
            take(*member);
        }
        std::error_code saidByListing;
        fs::create_directories(m_place, saidByListing);
        return std::move(m_leftOut);
    }

private:
    /// Refuses a zip file for what its directory states, before any of it is written.
    void survey() {
        ArchiveReader directory(m_faults, m_task.part(0, 0));
        Allowance left = m_allowance;
        for (auto member = directory.next(); member && directory.hasDirectory();
             member = directory.next()) {
            admit(*member, left);
            left.bytes -= member->statedSize;
        }
    }

    void admit(const Member& member, Allowance& left) const {
        m_task.checkpoint();
        if (left.entries == 0) {
            refuseSize(countText(Allowance().entries, "file"));
        }
        --left.entries;
        requireBytes(member.statedSize, left);
    }

    void requireBytes(std::uint64_t bytes, const Allowance& left) const {
        if (bytes > left.bytes) {
            refuseSize(std::to_string(Allowance().bytes >> 30U) + " GiB");
        }
    }

    void take(const Member& member) {
        if (member.kind == Member::Kind::Folder) {
            return;
        }
        const std::optional<fs::path> path = memberPath(member.name);
        if (!path || path->empty()) {
            leaveOut(member, "has a path that leads outside the archive, or too deep into it");
            return;
        }
        const fs::path file = m_place / *path;
        std::error_code error;
        fs::create_directories(file.parent_path(), error);
        if (member.kind == Member::Kind::File) {
            // A later member of the same name replaces the file, and not those linked to it.
            fs::remove(file, error);
            write(file);
            return;
        }
        // tar stores a file that it meets twice as a link to the first.
        const std::optional<fs::path> target = memberPath(member.target);
        const bool isInside = target && fs::is_regular_file(m_place / *target, error);
        if (isInside && *target != *path) {
            fs::create_hard_link(m_place / *target, file, error);
        }
        if (!isInside || error) {
            leaveOut(member, "is a link or a device, not a file");
        }
    }

    void write(const fs::path& file) {
        std::ofstream out(file, std::ios::binary);
        for (std::string_view piece; out && !(piece = m_reader.read()).empty();) {
            m_task.checkpoint();
            requireBytes(piece.size(), m_allowance);
            if (piece.size() > m_room) {
                m_faults.refuse("The folder for temporary files has no room for the archive.",
                                "Free some space there, or name another folder with TMPDIR.");
            }
            m_allowance.bytes -= piece.size();
            m_room -= piece.size();
            out << piece;
        }
        out.close();
        if (!out) {
            m_faults.refuse("The archive's " + quotedExcerpt(file.filename().string()) +
                                " cannot be written to the folder for temporary files.",
                            "Unpack the archive yourself, and import the folder.");
        }
    }

    void leaveOut(const Member& member, const std::string& reason) {
        m_leftOut.push_back({.file = m_faults.file(),
                             .cause = "Its member " + quotedExcerpt(member.name) + " " + reason +
                                      ", and was left out.",
                             .remedy = "If it is needed, pack the file itself, from its folder."});
    }

    [[noreturn]] void refuseSize(const std::string& limit) const {
        m_faults.refuse("The archive unpacks to more than " + limit + ".",
                        "If you trust it, unpack it yourself and import the folder.");
    }

    Faults m_faults;
    ArchiveReader m_reader;
    const fs::path& m_place;
    Allowance& m_allowance;
    const Task& m_task;
    std::uint64_t m_room;
    std::vector<Problem> m_leftOut;
};

} // namespace

std::vector<Problem> unpack(const fs::path& archive, const fs::path& place, Allowance& allowance,
                            const Task& task) {
    return Unpacker(archive, place, allowance, task).run();
}

} // namespace framelens::importers
