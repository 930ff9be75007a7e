% The controller of the climatic chamber, after the appendix of Besnard et al.,
  "Design of a multi-formalism application and distribution in a data-flow context".

  An instant lasts half a second. optreq is in degrees Celsius and optvent in
  minutes. chamtact and pantreq are in tenths of a degree, chamflow in litres a
  minute and pantvent in seconds. Conheat and Confan are percentages. %

process clim_cham_sys =
  ( ? boolean on_off; integer optreq, optvent, chamtact, chamflow;
    ! boolean Chambonoff; integer Conheat;
      boolean Panwarn, Panaudio, Panwait, Panoper, Panblock; integer Confan;
      integer Pantemp, Panflow; )
  (| Chambonoff := if alpha then false else on_off
   | pantreq := if on_off
                then if (optreq >= treqmin) and (optreq <= treqmax) then optreq * 10
                     else (if optreq < treqmin then treqmin * 10 else (treqmax * 10))
                else (pantreq $ init 200)
   | pantvent := if on_off
                 then if (optvent >= tventmin) and (optvent <= tventmax) then optvent * 60
                      else (if optvent < tventmin then tventmin * 60 else (tventmax * 60))
                 else (pantvent $ init 3000)
   | (Wait, Sol, Work, Block, Panaudio, Panwait, Panoper, Panblock, Warntemp)
       := modeselect(on_off, pantreq, chamtact)
   | Conheat := tempreg(pantreq, chamtact, Block, on_off)
   | (Confan, Warwent) := flowreg(pantvent, chamflow, Block, on_off)
   | Panwarn := if alpha then false
                else (if on_off then (Panaudio or Warwent or Block) else (Panwarn $ init false))
   | Pantemp := chamtact
   | Panflow := chamflow
   | alpha := (not (^alpha)) $ init true
   |)
  where
    integer pantvent, pantreq;
    boolean alpha, Warwent, Warntemp, Block, Work, Sol, Wait;
    constant integer treqmax = 30, treqmin = 10, tventmax = 30, tventmin = 5;

    process modeselect =
      ( ? boolean on_off; integer pantreq, chamtact;
        ! boolean Wait, Sol, Work, Block, Panaudio, Panwait, Panoper, Panblock, Warntemp; );
    process tempreg =
      ( ? integer pantreq, chamtact; boolean Block, on_off;
        ! integer Conheat; );
    process flowreg =
      ( ? integer pantvent, chamflow; boolean Block, on_off;
        ! integer Confan; boolean Warwent; );
  end;
