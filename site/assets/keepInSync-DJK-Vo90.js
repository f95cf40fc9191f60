//# allFunctionsCalledOnLoad
export{t as keepInSync}from"./keepInSync-igfrZaV_.js";