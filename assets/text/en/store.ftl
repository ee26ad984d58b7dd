### What the player is told about saving.


store_restored = Your save was damaged, so I put it to one side and used the last good one.
store_started-afresh = Your save was damaged and had no good copy, so I put it to one side and began a new one.
store_damaged = One of your saved files was damaged, so I put it to one side. The rest are safe.
store_impossible-game = A saved game did not follow the rules, so I put it to one side. The rest are safe.
store_newer = Your save comes from a newer Owl's Parlour, so I left it alone. You can play, but I cannot save.
store_newer-past-game = Some past games come from a newer Owl's Parlour, so I cannot show them.
store_dropped-old-games = The space for saves is full, so your oldest past games make way for new ones. Your records are safe.
store_full = I cannot save, because there is no room left. You can still play.
store_cannot-save = I cannot save here ({ $cause }). You can still play.

store_guest = Guest
store_name-too-long = That name is too long. A name can have up to { $most } letters.
store_name-taken = There is already a player called { $name }. Try another name.
store_name-guest = Guest is for anyone who has no name here. Try another name.
store_no-such-animal = I have no animal called { $animal }.

store_not-a-backup = That file is not an Owl's Parlour backup, so I changed nothing.
store_backup-damaged = That backup is damaged or cut short, so I changed nothing.
store_backup-newer = That backup comes from a newer Owl's Parlour, so I changed nothing. Update the game and try again.
store_backup-too-long = That backup is over { $megabytes } MB, which is more than I can read, so I changed nothing.
store_backup-restored =
    { $games ->
        [one] I restored your backup, with { $games } game that I did not have.
       *[other] I restored your backup, with { $games } games that I did not have.
    }
store_backup-no-new-games = I restored your backup. All its games were here already.
store_backup-partly-restored =
    { $left ->
        [one] I restored your records, but had no room for the moves of { $left } old game. Keep the backup.
       *[other] I restored your records, but had no room for the moves of { $left } old games. Keep the backup.
    }
