; One packed room, read from its runs with no buffer.
;: 12x9 {"machine": "zx-spectrum", "layout": "rooms", "convention": {"entry": "peek", "column": "B", "row": "C", "tile": "A"}}
;= passes exhaustive
peek:   ld a,c
        add a,a
        add a,a
        add a,a
        add a,a
        add a,b
        ld hl,MAP+1
next:   inc hl
        sub (hl)
        inc hl
        jr nc,next
        ld a,(hl)       ;> other: dec hl | dec hl | ld a,(hl)
        ret
