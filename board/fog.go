package board

type fogger struct{ idle }

type mason struct{ idle }
