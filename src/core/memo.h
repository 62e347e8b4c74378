#pragma once

#include "core/error.h"
#include <QScopeGuard>
#include <condition_variable>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <set>

namespace sfumato {

/// Remembers the results of slow work by key, for any threads at once. Whoever asks for what is being worked out waits
/// for that, and takes over if it fails or is stopped.
template <typename Value>
class Memo {
public:
    using Cost = qint64 (*)(const Value&);

    /// Once the costs add up to more than `capacity`, it forgets what was used longest ago, but never the newest.
    /// Without `costOf`, each value costs 1.
    explicit Memo(qint64 capacity, Cost costOf = nullptr) : m_room(capacity), m_costOf(costOf) {}

    /// Blocks; throws Cancelled, or what `work` throws.
    Value get(quint64 key, const std::stop_token& stop, const auto& work)
    {
        std::unique_lock lock(m_mutex);
        if (!m_workEnded.wait(lock, stop, [&] { return !m_inWork.contains(key); }))
            throw Cancelled();
        if (const Value* value = used(key))
            return *value;
        m_inWork.insert(key);
        lock.unlock();

        const auto release = qScopeGuard([&] {
            const std::scoped_lock releasing(m_mutex);
            m_inWork.erase(key);
            m_workEnded.notify_all();
        });
        Value value = work();
        keep(key, value);
        return value;
    }

    /// Never waits for work.
    [[nodiscard]] std::optional<Value> known(quint64 key) const
    {
        const std::scoped_lock lock(m_mutex);
        const Value* value = used(key);
        return value ? std::optional<Value>(*value) : std::nullopt;
    }

private:
    struct Entry {
        quint64 key;
        Value value;
        qint64 cost;
    };

    const Value* used(quint64 key) const
    {
        const auto found = m_places.find(key);
        if (found == m_places.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found->second);
        return &found->second->value;
    }

    void keep(quint64 key, const Value& value)
    {
        const std::scoped_lock lock(m_mutex);
        m_entries.push_front({key, value, m_costOf ? m_costOf(value) : 1});
        m_places[key] = m_entries.begin();
        for (m_room -= m_entries.front().cost; m_room < 0 && m_entries.size() > 1; m_entries.pop_back()) {
            m_room += m_entries.back().cost;
            m_places.erase(m_entries.back().key);
        }
    }

    mutable std::mutex m_mutex;
    std::condition_variable_any m_workEnded;
    std::set<quint64> m_inWork;
    mutable std::list<Entry> m_entries; ///< The one used last comes first.
    std::map<quint64, typename std::list<Entry>::iterator> m_places;
    qint64 m_room;
    Cost m_costOf;
};

} // namespace sfumato
