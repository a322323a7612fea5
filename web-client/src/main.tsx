document.title = "Solitaire Race";
